"""How French is read and answered. The sentences and their labels were written by a model."""

import time
from decimal import Decimal

import pytest

from bot.dialogue.reading import Context
from bot.dialogue.understanding.reader import read
from tests.bot.dialogue.tables import cases as table
from tests.support.chat import items_of, only_case
from tests.support.shop import EMAIL, NO_RETURN_POLICY, line, order

WHO = f"Commande A123, {EMAIL}"
FRENCH = Context("fr")
UNSHIPPED = {"status": "paid", "delivered_at": None}
KITCHEN = order(line("Bouilloire"), line("Serviette", "10.00"), line("Tasse à café", "5.00", 4), currency="EUR")
LIGHTS = order(line("Lampe"), line("Ampoule", "5.00", 4), line("Abat-jour", "9.00"), currency="EUR", **UNSHIPPED)
SIZES = order(*(line("Pull", variant=size) for size in "SML"))
MIXED = order(
    line("Bol", quantity=9, variant="blanc"), line("Bol", variant="bleu"), line("Livre"), line("Cœur en bois")
)


def about(bought, **more):
    return Context("fr", order=bought, free={each.id: each.quantity for each in bought.lines}, **more)


@pytest.mark.parametrize(
    ("text", "intent"),
    table(
        {
            "refund": """Je veux être remboursé | rendez-moi mon argent ! | jveux renvoyer ma cmd
                | la théière est brisée | je voudrais un remboursment | mon colis n'est jamais arrivé""",
            "cancel": "annulez-la avant l'envoi !! | je veux canceller ma commande | n'expédiez pas le colis",
            "status": """des nouvelles ? | je relance pour mon remboursement | ma commande est-elle annulée ?
                | j'ai renvoyé le pull et je ne suis toujours pas remboursée""",
            "order_status": "où en est mon colis ? | ma commande n'est pas encore arrivée | ça arrive quand",
            "policy": """adresse pour les retours ? | les frais de port sont-ils remboursés ?
                | est-il trop tard pour un retour après 5 semaines | si ça ne me va pas, je peux le renvoyer ?""",
            "human": "je veux parler à quelqu'un | un conseiller s'il vous plaît | vous êtes un robot ?",
            "other": """merci pour le remboursement | vos jeans taillent petit ? | mon code promo ne marche pas
                | annuler mon abonnement | merci pour votre retour""",
        }
    ),
)
def test_intents(text, intent):
    reading = read(text)
    assert (reading.intent, reading.language) == (intent, "fr")


@pytest.mark.parametrize(
    ("text", "wish"),
    table(
        {
            "contract": """je me rétracte | je veux exercer mon droit de rétractation | je renonce au contrat
                | je souhaite me retracter de mon achat | droit de révocation | je demande la résolution du contrat
                | je révoque mon achat""",
            "either_withdrawal": "je renonce | je me désiste",
            "withdraw": """retirez ma demande | je renonce à ma demande de remboursement | je me rétracte de ma demande
                | finalement n'annulez pas, je la veux toujours | je ne veux plus être remboursé""",
            "contest": "je conteste cette décision | pourquoi ma demande a été refusée ?",
            "no_order_number": "je n'ai pas le numéro | j'ai perdu mon numéro de commande",
            "shipping": "remboursez-moi les frais de port",
            "overcharge": "vous m'avez facturé 5 € de trop",
            "replacement": """je voudrais la même robe en plus grand | il me faudrait la taille au-dessus
                | pas de remboursement, un échange | renvoyez-m'en un autre | pouvez-vous m'en envoyer une autre""",
            None: """remboursement ou remplacement, peu importe | je ne veux pas d'échange | je ne me rétracte pas
                | quel est le délai de rétractation ? | je veux renvoyer la robe | impossible de la réparer
                | j'aurais dû prendre une taille au-dessus | ma commande est en preparation""",
        }
    ),
)
def test_wishes(text, wish):
    assert read(text, FRENCH).wish == wish


def test_only_a_wish_for_money_is_one():
    texts = ("je veux mon argent", "plutôt un remboursement", "de l'argent gaspillé", "je ne veux pas de remboursement")
    assert [read(text, FRENCH).has("money") for text in texts] == [True, True, False, False]


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("Jean déchiré", "je veux renvoyer le jean déchiré, il ne me plaît pas", "changed_mind"),
        ("Jean déchiré", "je veux renvoyer le jean déchiré", None),
        ("Chemise rayée", "je retourne la chemise rayee", None),
        ("Pull marin", "je renvoie le pull rayé, je ne l'aime pas", None),
        ("Gourde anti-fuite", "la gourde anti fuite est trop petite", "size_fit"),
        ("Fausse plante", "la fausse plante est arrivée cassée", "damaged"),
        ("Nappe", "je renvoie la nappe blanc cassé", None),
        ("Lampe", "je rends la lampe, je suis fauché", "changed_mind"),
        ("Lampe", "j'ai cassé la lampe, remboursez-moi", None),
        ("Lampe", "je l'ai fait tomber et elle est cassée", None),
        ("Lampe", "mon chat a renversé la lampe, elle est cassée", None),
        ("Lampe", "elle n'est pas cassée, j'ai changé d'avis", "changed_mind"),
        ("Lampe", "mon ancienne lampe était cassée mais je n'en ai plus besoin", "changed_mind"),
        ("Lampe", "le carton est abîmé mais la lampe va bien", None),
        ("Crème", "je renvoie la crème, l'opercule est déchiré", None),
        ("Bouilloire", "bouilloire cassée. le carton était trop petit", "damaged"),
        ("Bouilloire", "elle ne chauffe pas", "defective"),
        ("Bouilloire", "elle ne fuit pas", None),
        ("Bouilloire", "couvercle manquant", "defective"),
        ("Bouilloire", "il manque la bouilloire", "not_received"),
        ("Bouilloire", "il manque le sifflet", None),
        ("Pull", "il y a un trou dans la manche", "damaged"),
        ("Pull", "j'ai commandé du bleu et j'ai reçu du vert", "wrong_item"),
        ("Pull", "je me suis trompé de couleur", "changed_mind"),
        ("Pull", "rien à voir avec la photo", "not_as_described"),
        ("Pull", "débité 2 fois", "duplicate_charge"),
    ],
)
def test_the_reason_is_the_one_given_and_never_a_products_name(name, text, reason):
    assert read(text, about(order(line(name), line("Cuillère")))).reason == reason


def rows(bought, expected):
    return [(bought, text, dict(items)) for text, items in table(expected)]


@pytest.mark.parametrize(
    ("bought", "text", "items"),
    rows(
        KITCHEN,
        {
            (("3", 1),): """j'ai commandé 4 tasses, une est cassée | 4 tasses dont une fissurée | il manque une tasse
                | une des quatre tasses est ébréchée | sur les 4 tasses il y en a une de cassée | la tasse a un trou
                | reçu 3 tasses au lieu de 4 | 3 tasses reçues sur 4
                | je n'ai reçu que 3 tasses | 3 tasses sont nickel, une est cassée""",
            (("3", 2),): "2 tasses sur 4 sont cassées | les tasses sont arrivées il y a 3 jours, deux sont cassées",
            (("3", 4),): "toutes les tasses sont cassées | je renvoie les 4 tasses | les tasses sont toutes fêlées",
            (("3", None),): """je veux un remboursement pour les tasses à café | les tasses ont une fissure
                | une tasse est cassée et l'autre aussi | les tasses ont 2 rayures
                | tasses à café cassées, j'en veux un neuf""",
            (("1", 1),): """tout va bien sauf la bouilloire, elle est cassée | bouilloire cassée. tasses ok
                | bouilloire et serviette reçues, serviette ok bouilloire cassée | je garde tout sauf la bouilloire
                | je garde la serviette et les tasses, je renvoie la bouilloire | la bouilloire fuit, pas la serviette
                | la serviette n'est pas abîmée, la bouilloire est cassée
                | j'ai reçu la serviette mais pas la bouilloire
                | aucune tasse n'est cassée, je renvoie la bouilloire
                | je ne veux pas garder la bouilloire | la serviette va bien mais pas la bouilloire
                | j'ai acheté une bouilloire et une serviette, la bouilloire ne marche pas""",
            (("1", 1), ("2", 1)): """la bouilloire et la serviette sont abîmées | bouilloire cassée, la serviette aussi
                | ni la bouilloire ni la serviette ne sont arrivées""",
        },
    )
    + rows(
        SIZES,
        {
            (("1", 1),): "je garde le M et je renvoie le S | le pull en S est troué | le s est trop petit",
            (("2", 1),): "j'ai reçu le M, il s'est déchiré et je l'ai photographié",
            (("3", 1),): "le L ne m'a pas plu | le l est trop grand",
            (): "je l'ai reçu et il s'est déchiré | je l ai essayé, on m a dit qu il s abime",
        },
    )
    + rows(
        MIXED,
        {
            (("1", None),): "les bols blancs sont cassés",
            (("1", 9),): "neuf bols blancs sont cassés",
            (("2", 1),): "le bol bleu a été livré cassé | le bol bleu tout neuf est fêlé",
            (("4", 1),): "le coeur est fendu",
        },
    ),
)
def test_items_and_counts(bought, text, items):
    goods = read(text, about(bought)).goods
    assert (goods.quantities, goods.everything) == (items, False)


@pytest.mark.parametrize(
    ("text", "items"),
    table(
        {
            (("1", 1), ("2", 4), ("3", 1)): "annulez ma commande, la lampe est moins chère ailleurs | annulez tout",
            (("1", 1), ("3", 1)): "annulez la commande mais gardez les ampoules | annulez tout sauf les ampoules",
            (
                ("1", 1),
            ): "annulez juste la lampe | enlevez la lampe de mon colis | je ne veux plus la lampe, annulez-la",
        }
    ),
)
async def test_what_is_cancelled(shop, chat, text, items):
    await shop.imports(LIGHTS)
    await chat.say(text, WHO)
    assert shop.every_row()["conversations"][0].state["draft"]["quantities"] == dict(items)


@pytest.mark.parametrize(
    ("text", "count"), table({0: "aucune", 1: "une | juste une | pas 4, juste 1", 2: "deux", 4: "toutes | les 4"})
)
def test_how_many(text, count):
    assert read(text, about(KITCHEN, asked="quantity", among=["3"])).goods.count == count


@pytest.mark.parametrize(
    ("text", "answer"),
    table(
        {
            "yes": "oui | ouais | d'accord | c'est bon, merci | oui envoyez vite | je confirme | ça marche | allez-y",
            "no": "non | non merci | pas encore | attendez | n'envoyez pas | pas du tout | non c'est bon",
            "never_mind": "laissez tomber | j'abandonne | oubliez ça | je le garde finalement",
            "cancel": "oui annulez-la",
            "withdraw": "oui retirez-la | je confirme ma rétractation",
            None: """oui mais pas la lampe | oui si c'est gratuit | c'est bon ? | pas d'accord | je ne confirme pas
                | le livreur l'a laissé tomber | j'ai oublié | merci""",
        }
    ),
)
def test_yes_and_no(text, answer):
    reading = read(text, Context("fr", asked="confirm"))
    assert (reading.answer or reading.echo) == answer


@pytest.mark.parametrize(
    ("text", "stance"),
    table(
        {
            "accept": "j'accepte | oui je prends le remboursement de 12,50 €",
            "decline": "je refuse | je n'accepte pas | je ne peux accepter cette offre | non, pas intéressée",
            "okay": "d'accord | acceptez le remboursement",
            None: "j'accepte si vous ajoutez le port | je n'accepte que 20 € | je ne refuse pas",
        }
    ),
)
def test_offers(text, stance):
    answer = read(text, FRENCH).offer_answer
    assert (answer and answer.stance) == stance


@pytest.mark.parametrize(
    ("text", "fact"),
    table(
        {
            True: "oui | oui, toujours scellé | je ne l'ai jamais ouvert | il est intact",
            False: "non | désolé, je l'ai ouvert | le scellé est déchiré | il n'est plus intact",
            None: "désolé | oui mais je l'ai ouvert | oui, je l'ai ouvert | non, il est intact | non ouvert",
        }
    ),
)
def test_an_answer_about_the_goods_counts_only_if_it_is_clear(text, fact):
    assert read(text, Context("fr", asked="fact", question="Le scellé est-il intact ?")).fact == fact


@pytest.mark.parametrize(
    ("text", "amount"),
    table(
        {
            "1200.50": "1.200,50 € | 1 200,50 € | 1\u202f200,50 euros",
            "1200": "1.200 € | mille deux cents euros | CHF 1'200",
            "12.50": "12€50 | douze euros cinquante | 12,50 $ | un trop-perçu de 12,50",
            "0.50": "cinquante centimes | 50 cents",
            "1": "un euro | un",
            "9": "neuf euros | une erreur de 9",
            "21": "vingt et un euros",
            "75": "septante-cinq francs",
            "99": "quatre-vingt-dix-neuf euros",
            None: "c'est une erreur | il est neuf | dix pour cent | une vingtaine d'euros | 50 € au lieu de 40 €",
        }
    ),
)
def test_a_sum_is_read_whole_or_not_at_all(text, amount):
    assert read(text, Context("fr", asked="amount")).amount == (amount and Decimal(amount))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("commande n°10452 du 12/03/2026, payée 120 euros", {"order_ids": ["10452"], "names_an_order": True}),
        ("ma cmd 10452 de mars 2026, taille 140", {"order_ids": ["10452"]}),
        ("pas la 10452, la 10453", {"order_ids": ["10453"]}),
        ("j'ai payé 250 pour 500 grammes", {"order_ids": []}),
        ("mon portable c'est le 06 12 34 56 78", {"phone": "06 12 34 56 78", "order_ids": []}),
        ("commande 10452, code postal 75011", {"postcode": "75011", "order_ids": ["10452"]}),
        ("NPA 1204", {"postcode": "1204"}),
        ("j'habite au H2X 1Y4", {"postcode": "H2X 1Y4"}),
        ("je m'appelle Éloïse D'Amour", {"name": "Éloïse D'Amour"}),
        ("en français s'il vous plaît", {"language_asked_for": "fr"}),
        ("pouvez-vous répondre en anglais ?", {"language_asked_for": "en"}),
    ],
)
def test_details(text, found):
    reading = read(text, FRENCH)
    assert {name: getattr(reading, name) for name in found} == found


def test_a_tracking_number():
    reading = read("je l'ai renvoyé, le n° de suivi est le 6A12345678901", FRENCH)
    assert [(each.code, each.sureness) for each in reading.tracking] == [("6A12345678901", "called")]
    assert reading.has("sent")


@pytest.mark.parametrize("piece", ["l'", "ne pas ", "les tasses ", "une tasse est ", "tout ", "où est le ", "si je "])
def test_no_message_is_slow(piece):
    read(f"je renvoie {piece * 3}", about(KITCHEN))
    started = time.process_time()
    read((piece * 2000)[:2000], about(KITCHEN))
    assert time.process_time() - started < 0.5


async def test_a_refund_to_its_payment(shop, chat):
    shop.policy_file.write_text(NO_RETURN_POLICY)
    await shop.imports(KITCHEN)
    assert "numéro de commande" in await chat.say("Bonjour, des tasses sont arrivées cassées")
    assert "combien d'exemplaires" in await chat.say(WHO)
    assert "serait de 10,00\xa0€" in await chat.say("deux")
    await chat.say("oui merci")
    assert (items_of(only_case(chat)), only_case(chat).request.reason) == ({"3": 2}, "damaged")
    await shop.act(only_case(chat), "approve")
    assert "nous avons remboursé 10,00\xa0€" in await chat.say("des nouvelles ?")


async def test_a_cancellation_is_urged_and_then_taken_back(shop, chat):
    await shop.imports(LIGHTS)
    assert "d'une annulation" in await chat.say("je voudrais annuler ma commande", WHO)
    await chat.say("oui annulez-la")
    assert "Votre annulation" in await chat.say("annulez-la avant qu'elle parte svp !!")
    assert "retirer votre demande" in await chat.say("finalement n'annulez pas, je la veux toujours")
    await chat.say("oui")
    assert only_case(chat).status == "withdrawn"


async def test_where_is_my_order(shop, chat):
    await shop.imports(LIGHTS)
    reply = await chat.say("où est mon colis ?", WHO)
    assert "mars 2026" in reply
    assert "pas encore été expédié" in reply


async def test_the_legal_withdrawal_to_its_receipt(shop, chat):
    await shop.imports(KITCHEN)
    assert "ma rétractation du contrat" in await chat.say("je souhaite me rétracter", WHO, "Chloé Martin")
    assert chat.choices[0] == "Confirmer la rétractation"
    await chat.say("je confirme ma rétractation")
    assert items_of(only_case(chat)) == {"1": 1, "2": 1, "3": 4}
    receipts = [row.body for row in shop.every_row()["messages"] if row.body.get("name") == "withdrawal_received"]
    assert [receipt["customer"] for receipt in receipts] == ["Chloé Martin"]


@pytest.mark.parametrize(
    ("text", "wish"),
    table({
        "replacement": """ce serait possible en XL ? | un S m'irait mieux | je voudrais essayer le 43
            | j'aimerais un appareil qui marche | il m'en faut un autre
            | il existe en plus grand ?""",
        None: """un échange ne m'intéresse pas | mon ancien a été réparé
            | je veux retourner une tasse en bon état""",
    }),
)  # fmt: skip
def test_other_goods_are_asked_for_in_roundabout_ways_and_not_by_a_mention(text, wish):
    assert read(text, about(KITCHEN)).wish == wish


@pytest.mark.parametrize(
    ("text", "reason"),
    table({
        None: """ma voiture est en panne | le carton était écrasé
            | les avis disent qu'elle est défectueuse | j'ai la cheville cassée""",
        "damaged": "déchirée après ma première lessive | l'emballage était abîmé et la tasse est cassée",
        "defective": "elle sent le brûlé | le revêtement s'écaille",
        "late": "le délai de livraison est trop long",
        "size_fit": "elle ne rentre pas dans mon placard",
        "changed_mind": "la couleur ne me va pas | j'ai mis la mauvaise bouilloire dans le panier",
    }),
)  # fmt: skip
def test_a_fault_is_only_one_that_is_claimed_of_the_goods(text, reason):
    assert read(text, about(KITCHEN)).reason == reason
