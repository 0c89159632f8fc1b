"""Spanish, of Spain and Latin America. The sentences and their labels were written by a model."""

import time
from decimal import Decimal

import pytest

from bot.dialogue.languages.pack import pack
from bot.dialogue.languages.spelling import plain
from bot.dialogue.policy_search.index import vocabulary
from bot.dialogue.reading import Context
from bot.dialogue.understanding.reader import read
from tests.bot.dialogue.tables import cases as table
from tests.support.chat import items_of, only_case
from tests.support.shop import EMAIL, line, order

UNSHIPPED = {"status": "paid", "delivered_at": None}
KITCHEN = order(line("Tetera"), line("Toalla", "10.00"), line("Taza", "5.00", 4), currency="EUR")
LIGHTS = order(line("Lámpara"), line("Bombilla", "5.00", 4), line("Cojín", "9.00"), currency="EUR", **UNSHIPPED)
SIZES = order(line("Camiseta", variant="S"), line("Camiseta", variant="M"), line("Gorra", variant="rojo"))
PETS = order(line("Cama para perro"), line("Collar", quantity=2), line("Plato"), line("Mesa"))


def said(text, bought=None, **context):
    free = {each.id: each.quantity for each in bought.lines} if bought else {}
    return read(text, Context("es", order=bought, free=free, **context))


def rows(expected):
    return pytest.mark.parametrize(("text", "expected"), table(expected))


@rows({
    "refund": "quiero que me devuelvan la plata | kiero debolver unos zapatos | me cobraron dos veces | llegó rota"
    "| si es posible quiero devolverlo | cancelé con tarjeta y vino dañado | el paquete nunca llegó",
    "cancel": "anulen mi compra | cancélalo antes de que salga!! | ya no me lo manden | quiero dar de baja el pedido"
    "| cancele el pedido por favor | quiero cancelar mi compra en línea",
    "status": "alguna novedad? | y mi reembolso? | ¿está cancelado mi pedido? | no me han devuelto el dinero"
    "| cancelé el pedido y no me llega el reembolso | cómo va mi devolución | no me a llegado el dinero",
    "order_status": "¿Dónde está mi paquete? | ya cancelé el pedido, ¿cuándo me llega? | mi pedido no ha llegado",
    "policy": "dirección para devoluciones? | me devuelven los gastos de envío? | si no me queda, ¿puedo devolverlo?"
    "| es muy tarde para devolver después de 5 semanas | ¿qué es el derecho de retracto?",
    "human": "pásame con un asesor | quiero hablar con alguien",
    "other": "¿puedo cancelar con tarjeta? | quiero cancelar en efectivo | gracias por el reembolso"
    "| ¿los vaqueros tallan pequeño? | no me funciona el cupón | quiero cambiar la dirección",
})  # fmt: skip
def test_intents(text, expected):
    assert said(text).intent == expected


@rows({
    "contract": "Desisto del contrato | quiero ejercer mi derecho de desistimiento | me retracto de la compra"
    "| derecho de retracto | botón de arrepentimiento | solicito la revocación de la compra | desisto del pedido",
    "either_withdrawal": "quiero desistir | me retracto",
    "withdraw": "quiero retirar mi solicitud | desisto de la devolución | cancela el reembolso"
    "| al final no lo cancelen, sí lo quiero | ya no quiero devolverlo",
    "replacement": "quiero el mismo vestido en una talla más | mándenme otro | lo cambio por uno azul"
    "| no quiero el reembolso, quiero un cambio | me lo cambian por una L?",
    "shipping": "devuélvanme los gastos de envío",
    "overcharge": "me cobraron 5 euros de más",
    "contest": "no estoy de acuerdo con la decisión | por qué rechazaron mi solicitud",
    "no_order_number": "no tengo el número de pedido | no lo encuentro",
    None: "me arrepentí | cambié de opinión | reembolso o cambio, me da igual | no quiero un cambio, quiero mi dinero"
    "| no quiero desistir del contrato | cancela el pedido antes de que salga | la toalla en cambio está bien"
    "| ¿cuál es el plazo de desistimiento? | quiero cambiar el motivo",
})  # fmt: skip
def test_wishes(text, expected):
    assert said(text).wish == expected


@rows({True: "quiero mi dinero | mejor el reembolso | la plata", False: "qué manera de tirar el dinero | es de plata"})
def test_money_is_wanted_only_where_they_say_so(text, expected):
    assert said(text).has("money") == expected


@rows({
    "damaged": "la tetera no llegó bien, está abollada | sí llegó rota | la caja era muy pequeña y llegó aplastada",
    "defective": "no hierve | falta la tapa | a la tetera le falta el silbato | no está rota pero no calienta",
    "wrong_item": "pedí la azul y me mandaron la verde | me enviaron la talla equivocada | no es lo que pedí",
    "not_as_described": "no es como en la foto | es una imitación",
    "size_fit": "me queda chica | me equivoqué de talla",
    "not_received": "falta la tetera | solo llegaron dos tazas | la toalla no venía en la caja",
    "late": "no llegó a tiempo | lo entregaron después de la boda",
    "changed_mind": "ya no me sirve | pedí el color equivocado | no está rota, es que no me gusta | estoy sin dinero"
    "| mi tetera vieja se rompió y compré esta, pero ya no la quiero | no me hace falta",
    None: "no llegó rota | si llega rota la devuelvo | se me cayó y se rompió | mi hijo la rompió | la rompí yo"
    "| el precinto está roto | la caja llegó golpeada pero la tetera está bien | tiene un golpe y no me gusta"
    "| llegó sin ningún daño | pedí la tetera y llegó el martes | la he roto sin darme cuenta"
    "| pensé que la tetera estaba rota | el gato tiró la tetera y se quebró | pagué la tetera y la usé dos veces"
    "| pedí la tetera y llegó enseguida | el cable no llega al enchufe | no me quedo con la toalla",
})  # fmt: skip
def test_the_reason_is_the_one_given(text, expected):
    assert said(text, KITCHEN).reason == expected


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("Vaqueros rotos", "quiero devolver los vaqueros rotos, no me gustan", "changed_mind"),
        ("Vaqueros rotos", "devolver los vaqueros rotos", None),
        ("Planta falsa", "ya no necesito la planta falsa", "changed_mind"),
        ("Planta falsa", "la planta falsa llegó rota", "damaged"),
        ("Botella", "la botella a prueba de fugas es muy pequeña", "size_fit"),
        ("Pintura", "devuelvo la pintura blanco roto", None),
        ("Vino tinto", "el vino vino roto", "damaged"),
    ],
)
def test_a_products_name_is_no_reason(name, text, reason):
    assert said(text, order(line(name), line("Cuchara"))).reason == reason


def wanted(text, bought):
    """Such as "1 3x2": line 1, and two of line 3. "?" is whatever has to be asked."""
    goods = said(text, bought).goods
    if goods.everything:
        return " ".join(["all", *(f"-{kept}" for kept in goods.kept)])
    if goods.rivals or not goods.quantities:
        return "whole" if goods.scope == "whole" and not goods.rivals else "?"
    return " ".join(at if n == 1 else f"{at}x{n or '?'}" for at, n in sorted(goods.quantities.items()))


@rows({
    "1": "todo bien menos la tetera, está rota | llegaron la tetera y la toalla, la toalla bien la tetera rota"
    "| se rompió la tetera. las tazas están bien | la tetera está rota, las tazas no | no la toalla, la tetera"
    "| las tazas me las quedo, la tetera la devuelvo | la toalla está bien pero la tetera no"
    "| me encanta la toalla pero la tetera gotea | la tetera es preciosa pero no funciona"
    "| llegaron las tazas y la toalla pero la tetera no | las tazas no, la tetera | la tetera tiene una grieta"
    "| la tetera sí está rota, la toalla no | me quedo con todo menos la tetera"
    "| el pedido llegó sin la tetera | la toalla no está mal pero la tetera no calienta | vino la toalla, la tetera no"
    "| la toalla está bien pero no funciona la tetera | la toalla está bien, pero quiero devolver la tetera"
    "| me llegó la toalla y quiero devolver la tetera | llegó la toalla pero falta la tetera"
    "| a la toalla no le pasa nada, es la tetera",
    "3": "pedí 4 tazas y una llegó rota | una taza vino rajada | una de las cuatro tazas está rota"
    "| de las 4 tazas, una está rota | tres tazas están bien y una rota | llegaron 3 tazas de 4"
    "| falta una taza | solo llegaron 3 tazas",
    "3x2": "dos de las tazas llegaron rotas | pedí cuatro tazas y llegaron dos"
    "| devuelvo 2 tazas, las compré hace 3 días",
    "3x4": "las cuatro tazas llegaron rotas | todas las tazas están rotas",
    "3x?": "las tazas tienen una grieta | algunas tazas llegaron rotas | quiero un reembolso por las tazas"
    "| las tazas son una porquería | me quedo con dos tazas | un par de tazas llegaron rotas"
    "| las tazas llegaron con una mancha | una taza rota y otra rajada | ninguna taza llegó entera"
    "| se rompieron unas tazas",
    "1 2": "quiero devolver la tetera y la toalla | ni la tetera ni la toalla me gustan"
    "| no llegó la tetera ni la toalla",
    "all": "quiero devolver todo | llegó todo roto",
    "all -2": "devuelvo todo menos la toalla",
    "whole": "el pedido nunca llegó",
    "?": "falta la tapa | compré una tetera y una toalla y una está rota | la jarra no venía en el paquete"
    "| la jarra no me gusta, quiero devolverla | quiero que me devuelvan todo el dinero del cacharro",
})  # fmt: skip
def test_items_and_counts(text, expected):
    assert wanted(text, KITCHEN) == expected


@rows({
    "all": "cancelen mi pedido, la lámpara está más barata en otra tienda | anula todo",
    "all -2": "cancela el pedido pero deja las bombillas | cancelar todo excepto las bombillas"
    "| anulen el pedido, pero las bombillas sí las quiero",
    "1": "cancela solo la lámpara | quiten la lámpara del pedido | la lámpara es muy grande, cancélenla"
    "| cancela la lámpara, el cojín sí lo quiero | cancela la lámpara y el resto envíalo | no me manden la lámpara"
    "| no canceles el cojín, cancela la lámpara | cancelen la lámpara y envíen el cojín",
    "2x2": "anular dos bombillas",
    "whole": "cancélalo",
    "?": "el cojín es muy caro, cancélalo | cancela el flexo de mi pedido",
})  # fmt: skip
def test_what_is_cancelled(text, expected):
    assert wanted(text, LIGHTS) == expected


@rows({
    "1": "me quedo con la M y devuelvo la S | la camiseta talla S me queda pequeña | la M me queda bien, la S no"
    "| me queda bien la M, la S no",
    "3": "la gorra roja no me gusta",
    "?": "la camiseta me queda grande | la playera es muy chica | quiero cambiar la S por una M",
})  # fmt: skip
def test_sizes(text, expected):
    assert wanted(text, SIZES) == expected


@rows({
    "2x2": "los dos collares vinieron rotos",
    "1": "quiero mi plata, la cama llegó hace un mes rota",
    "?": "el juguete del perro vino roto",
})  # fmt: skip
def test_a_word_that_only_looks_like_a_name(text, expected):
    assert wanted(text, PETS) == expected


@rows({
    0: "ninguna",
    1: "una | solo una | no 4, solo 1 | no son cuatro, es una",
    2: "dos | 2 unidades",
    4: "todas | las cuatro",
})  # fmt: skip
def test_how_many(text, expected):
    assert said(text, KITCHEN, asked="quantity", among=["3"]).goods.count == expected


@rows({
    "yes": "sí | si | SI | Sí, enviarla | si por favor | sip | siii | dale | vale, adelante | claro que sí | de acuerdo"
    "| si envialo ya | sí está bien | si, todo correcto | confirmo | ok gracias | si esta bien",
    "no": "no | no gracias | no, espera | todavía no | no lo envíes | no es correcto | claro que no | mejor no",
    "never_mind": "olvídalo | déjalo | mejor nada | al final me lo quedo",
    None: "si es gratis | si está bien, envíalo | si todo es correcto adelante | sí, si me devuelven todo"
    "| vale si es hoy"
    "| solo si es correcto | sí pero solo una | ¿sí? | ¿lo envías | no sé | si no | no estoy de acuerdo | si puedes"
    "| si quiero, lo envías | envíalo si está bien | no vale | no está claro | si es correcto envíalo | no me lo quedo"
    "| no confirmo | no me parece bien | ok si procede | si procede",
})  # fmt: skip
def test_a_condition_is_never_a_yes(text, expected):
    assert said(text, asked="confirm").answer == expected


@rows({
    "cancel": "sí, cancélalo | si cancela el pedido | confirmo la cancelación",
    "withdraw": "sí, retírala | confirmo el desistimiento",
    "refund": "sí, reembólsenme",
    None: "si cancelo | no lo canceles | si lo cancelan, vale",
})  # fmt: skip
def test_a_yes_that_names_its_act(text, expected):
    assert said(text, asked="confirm").echo == expected


@rows({
    True: "sí | si | sí, está intacto | está sin abrir | no lo he abierto | sigue precintado | sí lo está"
    "| no está roto",
    False: "no | lo siento, ya lo abrí | está roto | no, lo abrí | no lo está | no está intacto | le quité el precinto",
    None: "sí, pero lo abrí | no sé | sí, lo abrí | si está intacto me lo aceptan | creo que sí | no entiendo"
    "| creo que está intacto | casi intacto",
})  # fmt: skip
def test_the_policys_question(text, expected):
    reading = said(text, asked="fact", question="¿Está intacto el precinto?")
    assert (None if reading.has("unsure") else reading.fact) == expected


@rows({
    "accept": "acepto | sí, la acepto | acepto el reembolso de 12,50 € | si acepto",
    "decline": "no acepto | no la acepto | rechazo la oferta | no me interesa",
    "yes": "sí",
    "okay": "vale",
    "no": "no gracias",
    None: "acepto si me pagan el envío | si acepto 20 euros | ¿y si acepto? | no sé si acepto | no rechazo la oferta",
})  # fmt: skip
def test_answers_to_an_offer(text, expected):
    answer = said(text).offer_answer
    assert (answer and answer.stance) == expected


def test_an_article_is_no_sum():
    assert said("acepto un reembolso").offer_answer.sums == ()


@rows({
    "1200.50": "1.200,50 € | mil doscientos euros con cincuenta",
    "1200": "€1.200 | 1.200 | mil doscientos",
    "12.50": "12,50 | doce con cincuenta | 12 euros con 50 céntimos | 12€50",
    "20000": "20 mil pesos | veinte mil | $20.000",
    "122": "ciento veintidos euros",
    "31": "treinta y un euros",
    "10": "unos diez euros | un cargo de 10 | S/ 10 | 10 euros hace 3 días",
    "1": "un euro",
    None: "el diez por ciento | 10% | un montón | 20 lucas | 10 o 20 euros",
})  # fmt: skip
def test_sums(text, expected):
    assert said(text, KITCHEN, asked="amount").amount == (expected and Decimal(expected))


@rows({
    "10234": "pedido nº 10234 | pagué 150 euros por el pedido 10234 | orden 10234 del 12/03/2026, talla 110"
    "| mi número de pedido es el 10234 | pedido 10234, CP 28013 | no es el 10243, es el 10234"
    "| compra 10234 del 3 de marzo de 2026 | pedido n.º 10234, mi móvil es 612 345 678",
    "": "he pedido 200 tornillos por 150 euros y un pedido de 300 euros | lo compré en marzo de 2026 | hace 100 días",
})  # fmt: skip
def test_order_numbers(text, expected):
    reading = said(text)
    assert (reading.order_ids if reading.names_an_order or expected else []) == expected.split()


def test_other_details():
    assert said("mi celular es 55 1234 5678").phone == "55 1234 5678"
    assert said("C.P. 28013").postcode == said("el código postal es 28013").postcode == "28013"
    assert [(t.code, t.sureness) for t in said("el número de guía es 7012345678").tracking] == [
        ("7012345678", "called")
    ]
    assert said("ya lo envié").has("sent") and not said("todavía no lo he enviado").has("sent")
    assert said("perdón, lo escribí mal, es ana@example.com").has("correction")
    assert said("me llamo María José Núñez").name == said("María José Núñez", asked="name").name == "María José Núñez"
    assert said("la segunda", KITCHEN, asked="items").goods.place == 1


@rows({"es": "en español por favor | ¿hablas español? | in Spanish please", "en": "¿puedes responder en inglés?"})
def test_asking_for_a_language(text, expected):
    assert read(text).language_asked_for == expected


@rows({
    "postage": "¿quién paga el envío de la devolución? | Los gastos de devolución corren por su cuenta.",
    "shipping_refund": "¿me devuelven los gastos de envío?",
    "refund_time": "¿cuánto tarda el reembolso? | Reembolsamos en un plazo de 5 días hábiles.",
    "deadline": "¿hasta cuándo puedo devolver? | Dispone de 30 días naturales.",
    "address": "¿a dónde lo envío?",
    "sizing": "¿los vaqueros tallan pequeño?",
})  # fmt: skip
def test_a_question_and_its_answer_share_a_topic(text, expected):
    own = vocabulary("es")
    assert f"#{expected}" in own.terms(own.tidy(text))


def test_a_verb_with_no_accent_is_not_taken_for_a_typo():
    assert pack("es").tidy(plain("cancelenla, se rompio")) == "cancelenla , se rompio"


@pytest.mark.parametrize(
    "piece", ["no me la ", "si ", "una taza y ", "¿", "de la tetera no ", "1 mil ", "pedí y llegó "]
)
def test_a_hostile_message_is_read_quickly(piece):
    said("pedí una taza y llegó rota", KITCHEN)
    started = time.process_time()
    said((piece * 2000)[:2000], KITCHEN)
    assert time.process_time() - started < 0.5


async def test_a_refund_to_its_payment(shop, chat):
    await shop.imports(KITCHEN)
    assert "número de pedido" in await chat.say("Hola, pedí 4 tazas y una llegó rota")
    summary = await chat.say(f"es el A123, {EMAIL}")
    assert "1 × Taza" in summary and "Llegó dañado" in summary and "5,00\xa0€" in summary
    assert "Su solicitud es la" not in await chat.say("si me devuelven todo, vale")
    assert "Su solicitud es la" in await chat.say("sí, envíala")
    await shop.act(only_case(chat), "approve")
    assert "le hemos reembolsado 5,00\xa0€" in await chat.say("¿y mi reembolso?")


async def test_a_cancellation_is_urged_on_and_then_taken_back(shop, chat):
    await shop.imports(LIGHTS)
    assert "se anularía" in await chat.say(f"Cancelen el pedido A123, pero dejen las bombillas. {EMAIL}")
    await chat.say("sí, cancélalo")
    assert items_of(only_case(chat)) == {"1": 1, "3": 1}
    assert "Su cancelación" in await chat.say("cancélenlo antes de que salga!!")
    assert "¿Quiere retirar" in await chat.say("al final no lo cancelen, sí lo quiero")
    await chat.say("sí")
    assert only_case(chat).status == "withdrawn"


async def test_where_is_my_order(shop, chat):
    parcel = {"carrier": "SEUR", "tracking_number": "70123", "shipped_at": "2026-03-09", "expected_at": "2026-03-12"}
    await shop.imports(order(status="shipped", delivered_at=None, shipments=[parcel]))
    told = await chat.say("ya cancelé con tarjeta, ¿cuándo llega mi pedido?", "A123", EMAIL)
    assert all(part in told for part in ("Está en camino", "SEUR", "el 12 de marzo de 2026"))


async def test_the_legal_withdrawal_to_its_receipt(shop, chat):
    await shop.imports(KITCHEN)
    assert "su nombre" in await chat.say("Quiero ejercer mi derecho de desistimiento", f"pedido A123, {EMAIL}")
    assert "desisto de mi contrato de venta" in await chat.say("Ana Ruiz Peña")
    assert "Confirmar desistimiento" in chat.choices
    await chat.say("Confirmar desistimiento")
    assert items_of(only_case(chat)) == {"1": 1, "2": 1, "3": 4}
    assert "withdrawal_received" in str(shop.every_row()["messages"])


@rows({
    "replacement": """¿podría ser en XL? | una S me iría mejor | quisiera probar el 43
        | me gustaría recibir una que funcione | ¿me pueden dar otra? | mándenla de nuevo""",
    None: """un cambio no me interesa | la compré para reemplazar la vieja
        | quiero devolver una taza en perfecto estado""",
})  # fmt: skip
def test_other_goods_are_asked_for_in_roundabout_ways_and_not_by_a_mention(text, expected):
    assert said(text, KITCHEN).wish == expected


@rows({
    None: """tengo el tobillo roto | la caja venía aplastada | tenía miedo de que llegara rota
        | se rompió cuando la golpeé""",
    "damaged": "rota después de mi primera colada | el embalaje estaba dañado y la taza está rota",
    "defective": "huele a quemado | se le levanta el esmalte",
    "late": "el plazo de entrega es demasiado largo",
    "size_fit": "me hacen daño",
    "changed_mind": "el color no me queda bien | no le doy uso",
})  # fmt: skip
def test_a_fault_is_only_one_that_is_claimed_of_the_goods(text, expected):
    assert said(text, KITCHEN).reason == expected


def test_the_verb_vino_is_no_wine():
    bought = order(line("Copa de vino"), line("Sartén"))
    assert said("la sartén vino abollada", bought).goods.named == {"2"}
    assert said("la copa de vino vino rota", bought).goods.named == {"1"}
