# All that a customer is told, with "usted". en/wording.yaml explains the keys.
# "Desistir" is kept for the legal withdrawal. A request is taken back with "retirar".
# "Devolución" can be the goods or the money, so here it is always the goods, and the money is "reembolso".
locale: es_ES
reply_time: en el plazo de un día laborable
welcome: ¡Hola! Puedo ayudarle con un reembolso o una cancelación, o decirle dónde está su pedido. Cuénteme qué ha pasado y, si lo tiene a mano, indíqueme el número de pedido.
help: Puedo ayudarle con un reembolso o una cancelación, o decirle cómo va su pedido o su reembolso. ¿Qué ha pasado y con qué pedido?
off_topic: Lo siento, solo puedo ayudarle con pedidos, devoluciones y reembolsos. ¿Qué necesita?
not_understood: Disculpe, no le he entendido.
sorry: Siento las molestias. Puede pedir hablar con una persona en cualquier momento.
upset: Siento mucho lo ocurrido. Cuénteme qué ha pasado y con qué pedido, o pida hablar con una persona.
language_changed: Por supuesto.
language_missing: Lo siento, el chat de esta tienda no está disponible en ese idioma.
why_details: Necesito ese dato para encontrar el pedido y comprobar que es suyo.
amount_in_summary: Antes de enviar nada, verá en el resumen lo que corresponde según nuestra política. La decisión la toma nuestro equipo.
not_sent_yet: Esta solicitud aún no se ha enviado. Una vez enviada, nuestro equipo suele decidir {reply_time}.
next_order: Pasemos al pedido {order_id}.
thanks: Gracias a usted.
too_long: Ese mensaje es demasiado largo para mí. Por favor, no pase de {limit} caracteres.
too_fast: Son muchos mensajes seguidos. Espere un minuto y vuelva a intentarlo.
trouble: Lo siento, hemos tenido un fallo y puede que su mensaje no se haya guardado. Si no recibe respuesta, vuelva a enviarlo en un momento.
away: Lo siento, el chat no está disponible ahora mismo. Deje esta página abierta o vuelva en unos minutos.

ask_order: ¿Cuál es su número de pedido? Lo encontrará en la confirmación de la compra.
ask_proof: ¿Con qué correo electrónico hizo el pedido {order_id}? Si no dio ninguno, me sirve su teléfono o su código postal.
ask_case_proof: ¿Con qué correo electrónico hizo el pedido de la solicitud {case_id}? Si no dio ninguno, me sirve su teléfono o su código postal.
not_found: No encuentro ningún pedido con ese número y esos datos. Revíselos, por favor, y vuelva a enviarme el que estuviera mal.
broken_email: Esa dirección de correo parece incompleta. Vuelva a enviarla con el formato nombre@example.com.
too_many_guesses: Son demasiados intentos por ahora. Vuelva a probar dentro de una hora o contacte directamente con la tienda.
ask_email: No se preocupe. ¿Con qué correo electrónico hizo la compra? Le enviaré un enlace para que elija su pedido.
link_sent: Si tenemos pedidos con esa dirección, recibirá en ella un enlace. Ábralo para elegir su pedido.
no_number: Sin el número no puedo encontrar el pedido, pero nuestro equipo sí. ¿Le paso su consulta?
signed_in: Ha iniciado sesión como {email}.
ask_own_order: ¿De qué pedido se trata?
no_orders: No encuentro ningún pedido con esa dirección.
own_order: "{order_id} · {titles} · {day} · {amount}"
ask_amount: ¿Cuánto se le ha cobrado de más?
bad_amount: El importe debe ser mayor que cero y no superar {amount}, que es lo que queda de su pago.
no_shipping: En el pedido {order_id} no quedan gastos de envío por reembolsar.
ask_items: ¿De qué artículo se trata? Puede indicar más de uno.
ask_which: ¿A cuál se refiere?
ask_bundle: ¿De cuáles se trata?
one_at_a_time: Vamos de uno en uno. Ahora se trata de {titles}.
ask_likely_item: ¿Se refiere a {title}?
ask_quantity: De {count} × {title}, ¿de cuántas unidades se trata?
ask_reason: ¿Cuál es el motivo?
ask_closest_reason: Gracias. ¿Cuál de estos motivos se acerca más?
ask_remedy: ¿Prefiere que le devolvamos el dinero, o un reemplazo o un cambio?
ask_variant: ¿Qué quiere en lugar de {title}? Elija una opción, o dígame la talla o el color.
variant_for_all: Su elección vale para las {count} unidades. Si las quiere distintas, haga una solicitud para cada una.
variant_sold_out: Lo siento, no nos quedan existencias de {titles}.
variant_unknown: Lo siento, no existe en esa talla o ese color.
variant_even: "{title}"
variant_dearer: "{title} · {amount} más"
variant_cheaper: "{title} · {amount} menos"
nothing_in_stock: Lo siento, no tenemos existencias que enviarle en lugar de {title}. Puede pedir un reembolso.
no_exchange: Nuestra política no permite un cambio en este caso, pero sí un reembolso. {ground}
choice_over: La solicitud {case_id} ya no espera una elección, así que no he cambiado nada.
ask_likely_reason: ¿El motivo es «{reason}»? Si no, elija otro.
ask_fact: "Una pregunta sobre {titles}: {question}"
ask_fact_again: "Para asegurarme, ¿es un sí? {question}"
ask_yes_again: Para asegurarme, ¿la envío tal como aparece arriba?
answer_given: "{question} {answer}"
ask_photo: Adjunte, por favor, una foto de {titles} en la que se vea el problema. Si no le es posible, puede continuar sin ella.
photo: Foto
photo_kept: Gracias. Lo añadiré a su solicitud.
photo_added: Gracias. Lo he añadido a su solicitud {case_id} para que lo vea nuestro equipo.
photos_full: Cada solicitud admite {limit} fotos, así que no he podido añadirlas todas.
photos_lost: No han llegado todas las fotos. Vuelva a adjuntar las que faltan, {limit} como máximo cada vez.
photo_unreadable: No puedo abrir este archivo como foto. Envíe una imagen JPEG, HEIC, PNG o WebP.
photo_too_large: Este archivo pesa demasiado. Envíe una foto de {megabytes} MB como máximo.
photo_too_many_pixels: Esta imagen es demasiado grande. Envíe una de {megapixels} megapíxeles como máximo.
photo_too_fast: Son demasiadas fotos por ahora. Vuelva a intentarlo más tarde.
nothing_left: Todo el pedido {order_id} está ya reembolsado o resuelto.
item_settled: Ese artículo del pedido {order_id} ya está reembolsado o resuelto.
still_wrong: Si sigue habiendo algún problema, por ejemplo con un artículo de sustitución, puede ayudarle una persona de nuestro equipo.
already_open: Eso ya forma parte de su solicitud {case_id}.
needs_a_person: No puedo tramitar aquí esa solicitud. Puede ayudarle una persona de nuestro equipo.
to_change_it: Para pedir otra cosa, retire esta solicitud y haga una nueva, o hable con una persona.
cannot_open: Acaba de cambiar algo en el pedido, así que no he enviado la solicitud. Vamos a revisarla.

confirm: "Esta es su solicitud para el pedido {order_id}:\n{items}\nMotivo: {reason}\n\n{outlook}\n\n¿La envío a nuestro equipo?"
item_shipping: • Los gastos de envío, {amount}
item_price: • Un cobro de más de {amount}
confirm_adjustment: "Esta es su solicitud para el pedido {order_id}:\n{items}\n\nUsted se queda con los artículos, y nuestro equipo decidirá.\n\n¿La envío a nuestro equipo?"
outlook_replacement: Solicita una sustitución o un cambio, no el dinero. Nuestro equipo decidirá si es posible.
outlook_nothing: No veo en este pedido ningún pago que quede por reembolsar. Aun así puede solicitarlo, y lo revisará una persona.
outlook_unpaid: Este pedido no se ha pagado, así que no hay nada que reembolsar. Nuestro equipo puede anularlo.
item: "• {quantity} × {title}"
item_paid: "• {quantity} × {title}, importe pagado: {amount}"
outlook_eligible: Si nuestro equipo la aprueba, se le reembolsarían {amount}.
outlook_fee: Ya se ha descontado un cargo de {amount}.
outlook_shipping: El importe incluye {amount} de gastos de envío.
outlook_shipping_once: Los gastos de envío solo se reembolsan una vez, y ya figuran en su solicitud {case_id}.
outlook_partly: "No se incluye {title}, que nuestra política no parece cubrir: {ground}"
outlook_return: Antes tendría que devolvernos los artículos.
outlook_return_early: Tendría que devolvernos los artículos. En ese caso, pagaremos{when}.
outlook_return_too: Tendría que devolvernos los artículos que tiene.
outlook_label: Recibiría una etiqueta de devolución gratuita.
outlook_label_fee: Recibiría una etiqueta de devolución, cuyo cargo de {amount} ya está descontado.
in_its_place: "En su lugar:"
outlook_exchange: Si nuestro equipo la aprueba, enviaremos los nuevos artículos{when}.
outlook_even: No hay ninguna diferencia que pagar.
outlook_due: "Pagaría una diferencia de {amount} antes del envío. No se cobra nada automáticamente: nuestro equipo se pondría en contacto con usted."
outlook_difference: También se le devolvería la diferencia de {amount}.
outlook_bonus: Ya se ha aplicado una bonificación de {amount} por el cambio.
outlook_credit: Solicita saldo de la tienda, no dinero.
or_money: También puede pedir que le devolvamos {amount} en dinero.
or_credit: También puede pedir {amount} en saldo de la tienda, con una bonificación de {bonus} incluida.
or_goods: Puede pedir un cambio en su lugar.
in_stock: "Disponibles: {titles}."
outlook_cancellation: El pedido aún no se ha enviado, así que se anularía la compra.
outlook_may_have_shipped: Puede que el pedido ya haya salido. Nuestro equipo comprobará si se puede anular o si sería una devolución, y calculará el importe.
outlook_shipped: El pedido ya se ha enviado, entero o en parte, así que sería una solicitud de reembolso y no una cancelación.
outlook_cancelled: Este pedido ya está anulado.
outlook_ineligible: "Nuestra política no parece cubrir este caso. {ground} Aun así puede solicitarlo, y lo decidirá una persona."
outlook_refused: Nuestra política no cubre este caso. {ground} Si envía la solicitud, puede rechazarse automáticamente. Después podrá pedir que la revise una persona. Si el artículo tiene un defecto, cambie antes el motivo.
outlook_bundle: "{titles} solo puede devolverse junto con:\n{items}"
outlook_on_its_way: Su paquete sigue en camino y todavía está dentro de plazo. Si el {day} no ha llegado, vuelva a escribirnos ese día. También puede solicitarlo ahora, y lo revisará una persona.
outlook_partly_on_its_way: "{title} sigue en camino, así que no se incluye. Si el {day} no ha llegado, vuelva a escribirnos ese día."
outlook_no_photo: Nuestra política pide una foto; sin ella, lo decidirá una persona de nuestro equipo. Puede añadirla más tarde.
outlook_unknown: Una persona de nuestro equipo tendrá que calcular el importe.
outlook_legal_fault: Por ley, puede tener derecho a una reparación o sustitución gratuita o, si eso no lo resuelve, a recuperar su dinero. Lo revisará una persona de nuestro equipo.
outlook_legal_delivery: Si un paquete se pierde o se retrasa, usted conserva sus derechos legales. Nuestro equipo lo consultará con el transportista y después decidirá.
outlook_payment_check: Nuestro equipo revisará los pagos de este pedido. Usted se queda con los artículos.
all_credit: El reembolso es en saldo de la tienda, no en dinero.
part_credit: "Una parte del reembolso, {amount}, es en saldo de la tienda, no en dinero."
with_bonus: Incluye una bonificación de {amount}.
return_by: Deben llegarnos a más tardar el {day}.
send_by: Envíelos a más tardar el {day}. Cuenta el día en que los envíe, no el día en que nos lleguen.
ask_change: No se ha enviado nada. Dígame qué quiere cambiar, como el artículo o el motivo, o escriba «olvídelo».
dropped: De acuerdo, no he enviado nada.
rest_dropped: De acuerdo, no he enviado nada más.
submitted: Gracias. Su solicitud es la {case_id}. Puede cerrar esta página; encontrará aquí la respuesta cuando vuelva.
answered: Gracias, se lo he trasladado a nuestro equipo.
no_cases: No hay ninguna solicitud de reembolso para el pedido {order_id}. ¿Quiere iniciar una? Cuénteme qué ha pasado.

order_heading: "Pedido {order_id}, realizado el {day}:"
order_cancelled: El pedido {order_id} está anulado, así que no se enviará nada.
parcel_in_part: Una parte se envió por adelantado. Lo que sigue se refiere al resto.
parcel_unpaid: No se ha pagado, así que no se ha enviado.
parcel_unshipped: Todavía no se ha enviado.
parcel_on_its_way: Está en camino.
parcel_overdue: Ya debería haberle llegado.
parcel_delivered: Figura como entregado.
parcel_shipped_on: Se envió el {day}.
parcel_expected_on: La entrega está prevista para el {day}.
parcel_was_expected_on: La entrega estaba prevista para el {day}.
parcel_delivered_on: La fecha de entrega fue el {day}.
parcel_come_back: Si el {day} no ha llegado, avíseme y abriré una reclamación.
parcel_carrier: "Transportista: {carrier}"
parcel_number: "Número de seguimiento: {number}"
parcel_url: "Siga el envío: {url}"
where_is_order: No tengo datos de seguimiento; consulte, por favor, su confirmación de envío.
ask_claim: Si no le ha llegado, ¿abro una reclamación por paquete perdido?

ask_course: Según mis datos, estos artículos del pedido {order_id} aún no se han enviado. ¿Quiere modificar el pedido o anularlo? Si ya los tiene, puede ayudarle una persona.
change_passed_on: Lo he pasado a nuestro equipo como urgente, porque el pedido {order_id} sigue pendiente de envío. No he modificado ni anulado nada, y no puedo asegurarle que se pueda cambiar a tiempo.
change_beside_a_cancellation: Su solicitud de anulación {case_id} sigue abierta.
change_shipped: El pedido {order_id} ya se ha enviado, así que puede ser tarde para modificarlo.
change_shipped_passed_on: He preguntado a nuestro equipo qué se puede hacer todavía.
change_is_an_exchange: El pedido {order_id} ya se ha enviado, así que habría que devolverlo para cambiarlo.
ask_new_address: Envíeme la nueva dirección completa y se la pasaré.
ask_new_code: Envíeme el código y se lo pasaré.
ask_new_item: Si aún no lo ha hecho, dígame exactamente qué quiere añadir y se lo pasaré.
ask_new_variant: Dígame qué quiere en su lugar, por ejemplo la talla o el color, y se lo pasaré.
ask_new_other: Dígame qué hay que modificar y se lo pasaré.

ask_giver: ¿Se lo regalaron o lo compró usted?
gift_intro: Por un regalo puede solicitar saldo de la tienda o un cambio. Lo decide nuestro equipo, y no se lo decimos a quien se lo regaló.
ask_gift_order: ¿Qué número de pedido figura en el albarán o en el tique regalo?
ask_gift_buyer: Entonces lo buscará nuestro equipo. ¿Cuál es el nombre completo de quien se lo regaló?
ask_gift_item: ¿Qué artículo es exactamente? Indique su nombre y, si los tiene, la talla o el color.
ask_gift_item_and_reason: ¿Qué artículo es exactamente, y por qué quiere devolverlo?
ask_gift_remedy: ¿Prefiere saldo de la tienda o un cambio?
gift_no_money: Por un regalo solo puedo pedir a nuestro equipo una de estas dos cosas.
ask_gift_wanted: ¿Qué quiere en su lugar?
ask_gift_address: ¿A qué nombre y dirección postal enviaríamos el nuevo artículo?
ask_gift_email: ¿Cuál es su propio correo electrónico? Le responderemos ahí, así que no indique el de quien lo compró.
gift_passed_on: Gracias. Lo he pasado a nuestro equipo, que buscará el pedido y decidirá. Conserve el regalo hasta que le respondamos.
gift_no_goods: Lo siento, no podemos enviar otro artículo. Puede pedir saldo de la tienda en su lugar.

ask_rating: ¿Qué tal lo hicimos?
rate_good: Bien
rate_bad: Mal
rated_good: Gracias por su valoración.
rated_bad: Gracias por decírnoslo, y lo siento. Si lo desea, puede hablarlo con una persona.

offer_refund: un reembolso de {amount}
offer_replacement: una sustitución en lugar del reembolso
offer_exchange: un cambio en lugar del reembolso
offer_repair: una reparación en lugar del reembolso
offer_keep: No tendría que devolver nada.
offer_closes: La oferta es válida hasta el {day}, inclusive.
offer_question: Si la rechaza, nuestro equipo volverá a estudiar su solicitud. ¿Acepta esta oferta?
offer_how: ¿Acepta la oferta de arriba?
offer_check: Antes quiero asegurarme de su respuesta.
offer_changed: Eso no coincide con la oferta vigente, así que no ha cambiado nada. Aquí la tiene.
offer_which: Tiene más de una oferta. Responda a cada una con su botón, o indique a qué solicitud se refiere.
offer_stays: Mientras tanto, la oferta sigue en pie. Puede escribir «Acepto la oferta» o «Rechazo la oferta».
offer_taken: Gracias. Ha aceptado un reembolso de {amount} para la solicitud {case_id}. Le informaré aquí de los siguientes pasos.
no_offer: No hay ninguna oferta pendiente de su respuesta.
answer_by: Responda a más tardar el {day}; de lo contrario, la solicitud se cerrará.

ask_tracking: Cuando los haya enviado, indíqueme el número de seguimiento en el chat.
return_closes: Si el {day} no tenemos ni los artículos ni un número de seguimiento, la solicitud se cerrará.
label_closes: Si el {day} el paquete no está en camino, la solicitud se cerrará.
send_these_back: "Devuélvanos lo siguiente, por favor:\n{items}"
label_coming: Estamos preparando su etiqueta de devolución prepagada. Espere a tenerla antes de enviar el paquete.
label_ready: Imprima su etiqueta de devolución prepagada y péguela en el paquete.
label_slip: Imprima la hoja de devolución y métala en el paquete. No incluye el franqueo.
label_fee: Se ha descontado un cargo de {amount} por la etiqueta de devolución.
open_label: Abrir la etiqueta de devolución
open_slip: Abrir la hoja de devolución
show_qr_code: ¿No tiene impresora? Muestre este código QR en la oficina del transportista
printer_qr: No necesita impresora. Muestre el código QR en la oficina del transportista.
printer_slip: No necesita impresora. Escriba {case_id} en un papel y métalo en el paquete.
printer_label: Esta etiqueta hay que imprimirla, por ejemplo en una copistería o una biblioteca. Si le resulta difícil, nuestro equipo puede ayudarle.
named_link: "{name}:\n{url}"
when_approval: " de inmediato"
when_first_scan: " en cuanto el transportista escanee su paquete"
when_delivery: " en cuanto nos entreguen su paquete"
when_inspection: " en cuanto recibamos y revisemos su devolución"
difference_due: "Antes hay que pagar una diferencia de {amount}. No se cobra nada automáticamente: nuestro equipo se pondrá en contacto con usted."
difference_back: También le devolveremos la diferencia de {amount}. Le avisaré aquí cuando se haya pagado.
sent_no_number: Gracias. ¿Cuál es el número de seguimiento? Lo encontrará en el comprobante del envío.
ask_is_tracking: ¿Es {number} el número de seguimiento de su devolución?
ask_which_tracking: ¿Cuál de estos es el número de seguimiento de su devolución?
ask_parcel_case: ¿A qué solicitud corresponde el paquete {number}?
not_tracking: De acuerdo, no lo he anotado. Si se trata de otro pedido, cuénteme qué ha pasado.
tracking_noted: Gracias. He anotado el número de seguimiento {number} en la solicitud {case_id}. Haremos el reembolso cuando hayamos recibido y revisado los artículos.
tracking_noted_by_law: Gracias. He anotado el número de seguimiento {number} en la solicitud {case_id}. Haremos el reembolso cuando tengamos los artículos o una prueba de su envío, lo que ocurra primero. Nuestro equipo comprobará este número.
tracking_changed: He cambiado el número de seguimiento de la solicitud {case_id} a {number}.
tracking_kept: Gracias. He anotado el número de seguimiento {number} en la solicitud {case_id}.
sent_with_label: Gracias. Si usó nuestra etiqueta, no tiene que hacer nada más. Si lo envió de otro modo, indíqueme el número de seguimiento.
sent_already: Su devolución ya está de camino, así que no tiene que enviar nada más.
no_return: Ninguna de sus solicitudes está a la espera de una devolución, así que no he anotado ese número. Si nos ha enviado algo, avise a nuestro equipo.
contract_intro: Aquí puede desistir de su compra, sin indicar el motivo. No se envía nada hasta que usted lo confirme.
ask_which_withdrawal: ¿Quiere desistir de la compra para recuperar su dinero? ¿O retirar su solicitud de reembolso y no recibir nada?
ask_name: ¿Cuál es su nombre? Figurará en su declaración de desistimiento.
ask_receipt: ¿A qué correo electrónico enviamos el acuse de recibo?
ask_contract_details: ¿De qué compra se trata? Dígame qué compró y cuándo, para que nuestro equipo pueda encontrarla.
ask_contract_change: No se ha enviado nada. Dígame a qué artículos o a qué pedido se refiere, u otro correo para el acuse de recibo.
# After the model form of Real Decreto Legislativo 1/2007: "le comunico que desisto de mi contrato de venta".
statement_goods: "Por la presente comunico que desisto de mi contrato de venta de estos bienes del pedido {order_id}:"
statement_order: "Por la presente comunico que desisto de mi contrato de venta de este pedido: {order_id}"
statement_name: "Nombre: {customer}"
receipt_by_mail: "Acuse de recibo: por correo electrónico a {email} y en este chat"
receipt_here: "Acuse de recibo: en este chat, donde puedo guardarlo"
confirm_contract: "Esta es su declaración:\n\n{statement}\n\nSurte efecto desde el momento en que la confirme."
contract_noted: Su solicitud {case_id} sigue abierta, y le he añadido su desistimiento para que lo vea nuestro equipo.
too_many_statements: No he enviado la declaración, porque han llegado demasiadas de usted o de su red. Vuelva a intentarlo dentro de una hora o escriba directamente a la tienda.
save_receipt: Guardar el acuse de recibo

ask_case: ¿A qué solicitud se refiere?
confirm_withdraw: ¿Quiere retirar su solicitud de reembolso {case_id} del pedido {order_id}? Se cerraría y no se le devolvería ningún dinero.
confirm_withdraw_cancellation: ¿Quiere retirar su solicitud {case_id} de anular el pedido {order_id}? El pedido seguiría adelante y no se le devolvería ningún dinero.
confirm_withdraw_exchange: ¿Quiere retirar su solicitud {case_id} del pedido {order_id}? Se cerraría, y no recibiría ni artículos nuevos ni dinero.
kept: De acuerdo, su solicitud sigue como estaba.
cannot_withdraw: Ya no es posible retirar la solicitud {case_id}, porque el pago está en marcha.
nothing_to_withdraw: No hay ninguna solicitud abierta que retirar.
nothing_to_contest: No tiene ninguna solicitud rechazada. Si quiere decirle algo a nuestro equipo, puede hablar con una persona.
ask_grounds: Puedo pedir a nuestro equipo que vuelva a revisar la solicitud {case_id}. ¿Qué debería tener en cuenta?
handed_over: He pasado esta conversación a nuestro equipo. Una persona le responderá aquí, normalmente {reply_time}.
answer_follows: Una persona le responderá aquí.
draft_kept: He guardado la solicitud que había empezado, con las fotos que tuviera.
handed_over_misunderstood: Siento no conseguir entenderle.
handed_over_no_order: Añada, por favor, cualquier dato que nos ayude a encontrar su pedido, como su nombre y qué compró.
handed_over_contest: Se volverá a revisar la decisión.
handed_over_source_down: Ahora mismo no puedo acceder a nuestro sistema de pedidos, así que no he podido consultar el suyo. Su solicitud está guardada.
mail_follows: Si para entonces ya no está en el chat, recibirá la respuesta en {email}.
ask_contact: Si quiere recibir también la respuesta por correo electrónico, envíeme su dirección.
contact_noted: Gracias. Le escribiremos a {email} si ya no está en el chat.
passed_on: Lo he añadido para nuestro equipo.
source_down: Ahora mismo no puedo acceder a nuestro sistema de pedidos, así que no he podido consultar el suyo.
too_many_handovers: No he pasado su consulta a nuestro equipo, porque han llegado demasiadas desde su red. Vuelva a intentarlo dentro de una hora o contacte directamente con la tienda.
from_staff: "De nuestro equipo: {text}"
policy_answer: "«{text}»\n— {source}"
policy_unknown: No sé la respuesta. ¿Quiere preguntárselo a una persona?

choice_person: Hablar con una persona
choice_leave_request: Dejar una consulta al equipo
choice_try_again: Reintentar
choice_no_number: No tengo el número
choice_start: Pedir un reembolso
choice_status: ¿Dónde está mi reembolso?
choice_order_status: ¿Dónde está mi pedido?
choice_claim: Reclamar por pérdida
choice_cancel: Anular el pedido
choice_resume: Seguir con mi solicitud
choice_other_item: No, otro artículo
choice_withdraw: Sí, retirar mi solicitud
choice_keep: No, mantenerla
choice_take_back: Retirar mi solicitud de reembolso
# The two labels of Directive 2011/83/EU, Article 11a ("11 bis"), added by Directive (EU) 2023/2673. The right itself is
# in Real Decreto Legislativo 1/2007, artículos 102 y siguientes.
choice_contract: Desistir del contrato aquí
choice_confirm_contract: Confirmar desistimiento
choice_unmatched: Desistir de todos modos
choice_name: Cambiar mi nombre
choice_no_email: Sin correo, lo guardo aquí
choice_yes: Sí, enviarla
choice_change: Cambiar algo
choice_money: Un reembolso
choice_goods: Un reemplazo o un cambio
choice_goods_instead: Prefiero un cambio
choice_money_instead: Prefiero un reembolso
choice_credit_instead: Prefiero saldo de la tienda
choice_choose_again: Elegir otra opción
choice_never_mind: Olvídelo
choice_fact_yes: Sí
choice_fact_no: "No"
choice_not_sure: No lo sé
choice_no_photo: No puedo añadir una foto
choice_all: Todo
choice_accept_refund: Aceptar {amount}
choice_accept_replacement: Aceptar la sustitución
choice_accept_exchange: Aceptar el cambio
choice_accept_repair: Aceptar la reparación
choice_decline: Rechazar la oferta
choice_is_tracking: Sí, es el número de seguimiento
choice_not_tracking: No, es otra cosa
choice_contest: Pedir que lo revise una persona
choice_change_order: Modificar el pedido
choice_change_instead: Prefiero modificar el pedido
choice_add_the_rest: Añadir el resto del conjunto
choice_gift: Me lo regalaron
choice_bought_it: Lo compré yo
choice_gift_credit: Saldo de la tienda
choice_gift_exchange: Un cambio
choice_no_mail: Sin correo, respóndanme aquí
choice_rate_good: "Mi valoración: bien"
choice_rate_bad: "Mi valoración: mal"

reason_damaged: Llegó dañado
reason_defective: No funciona
reason_wrong_item: Recibí un artículo equivocado
reason_not_as_described: No es como se describía
reason_size_fit: No me queda bien
reason_too_small: Me queda pequeño
reason_too_big: Me queda grande
reason_not_received: Nunca llegó
reason_late: Llegó demasiado tarde
reason_changed_mind: He cambiado de opinión
reason_duplicate_charge: Me han cobrado dos veces
reason_other: Otro motivo

status: "Solicitud {case_id} del pedido {order_id}: {status}"
status_of_cancellation: "Su cancelación {case_id} del pedido {order_id}: {status}"
status_working: la estamos revisando, y le comunicaré aquí la decisión.
status_needs_policy: está pendiente de nuestro equipo, que suele decidir {reply_time}.
status_needs_review: está pendiente de nuestro equipo, que suele decidir {reply_time}.
status_needs_customer: "nuestro equipo espera su respuesta a esta pregunta: {text}"
status_needs_return: está aprobada. Envíenos los artículos, por favor; haremos el reembolso cuando los recibamos.
status_needs_return_by_law: está aprobada. Envíenos los artículos, por favor; haremos el reembolso cuando los recibamos o tengamos una prueba de su envío, lo que ocurra primero.
status_paying: está aprobada y el pago está en marcha. Le avisaré aquí cuando se haya hecho.
status_needs_payment: está aprobada y nuestro equipo está tramitando el pago. Le avisaré aquí cuando se haya hecho.
status_refunded: "le hemos reembolsado {amount}. El importe puede tardar unos días laborables en aparecer."
status_refunded_cancelled: está confirmada y le hemos reembolsado {amount}. El importe puede tardar unos días laborables en aparecer.
status_rejected: se ha rechazado. Si no está de acuerdo, dígamelo y una persona volverá a revisarla.
status_declined: se ha rechazado.
status_resolved: se ha resuelto{how}.
status_withdrawn: se retiró y no se reembolsó nada.
status_on_its_way: está aprobada y tenemos su número de seguimiento, {number}. Nuestro equipo aún no ha registrado la llegada de los artículos; haremos el reembolso cuando la registre.
status_on_its_way_by_law: está aprobada y tenemos su número de seguimiento, {number}. Haremos el reembolso cuando conste el envío o nos lleguen los artículos, lo que ocurra primero.
status_goods_back: su devolución ha llegado, y nuestro equipo la está revisando antes de hacer ningún pago. Le comunicaré aquí el resultado.
status_offer_accepted: ha aceptado nuestra oferta, y nuestro equipo la está tramitando. Le avisaré aquí cuando termine.
status_expired_answer: se cerró porque no recibimos a tiempo su respuesta. Si aún la necesita, pida hablar con una persona, que podrá reabrirla.
status_expired_goods: se cerró sin reembolso porque los artículos no nos llegaron a tiempo. Si los ha enviado, pida hablar con una persona, que podrá reabrirla.
status_cancelled: la compra se anuló como usted pidió, sin nada que pagar ni que reembolsar.
status_pays: está aprobada. Pagaremos{when}.
status_credited: le hemos abonado {amount} en saldo de la tienda.
status_exchange_waits: "está aprobada. Le enviaremos lo siguiente{when}:\n{new_items}"
status_exchange_under_way: "está aprobada y estamos preparando lo siguiente. Le avisaré aquí cuando se haya enviado.\n{new_items}"
status_exchange_sent: "sus nuevos artículos han pasado a envío:\n{new_items}"
status_goods_back_exchange: su devolución ha llegado, y nuestro equipo la está revisando antes de enviar nada. Le comunicaré aquí el resultado.
difference_paid: Le hemos devuelto la diferencia de {amount}.
goods_awaited: Aún no tenemos constancia de su devolución.
goods_tracked: Tenemos el número de seguimiento de su devolución, {number}. Nuestro equipo aún no ha registrado su llegada.
goods_in_transit: El transportista escaneó su devolución el {day}, y está de camino.
goods_delivered: El transportista entregó su devolución el {day}. Nuestro equipo aún no la ha revisado.
goods_checked_in: Hemos recibido y revisado su devolución.

step_order_found: Pedido encontrado
step_policy_found: Política de reembolsos consultada
step_policy_missing: Condiciones consultadas a nuestro equipo
step_amount_worked_out: Importe calculado según la política
step_with_staff: Enviada a nuestro equipo para que decida

notice_question: "Nuestro equipo tiene una pregunta sobre su solicitud {case_id}:\n\n{text}"
notice_send_it_back: "Su reembolso de {amount} del pedido {order_id} está aprobado. Lo pagaremos en cuanto recibamos estos artículos:\n{items}"
notice_send_it_back_by_law: "Su reembolso de {amount} del pedido {order_id} está aprobado. Lo pagaremos cuando recibamos estos artículos o una prueba de su envío, lo que ocurra primero:\n{items}"
because_empty: Ha llegado un paquete, pero no contenía los artículos.
because_short: Hemos recibido menos de lo que se aprobó.
because_worse: Los artículos han llegado en peor estado del esperado.
because_late: Los artículos han llegado fuera de plazo.
because_shipped: Su pedido ya había salido, así que no se puede anular. Trataremos su solicitud como una devolución.
because_not_shipped: Al final su pedido no ha salido, así que trataremos su solicitud como una cancelación.
because_more_back: Ha llegado otro paquete de su devolución.
because_corrected: Hemos corregido los datos de su devolución.
because_some_back: Ya tenemos parte de su devolución.
because_not_as_accepted: Nuestro equipo ha cambiado las condiciones de la oferta que usted aceptó.
ground_on_its_way: El paquete sigue en camino. Se considera retrasado a partir del {day}.
ground_too_late: El último día para pedir el reembolso de este artículo fue el {day}.
ground_not_refundable: Este artículo no admite devolución con reembolso.
ground_nothing_paid: No se ha pagado nada por este pedido, así que no hay nada que reembolsar.
ground_all_refunded: Todo lo pagado por este pedido ya se ha reembolsado o se está reembolsando.
ground_all_used: Todo lo pagado por este pedido ya se ha reembolsado o se ha usado para los artículos enviados como cambio.
ground_nothing_back: No hay nada que reembolsar.
no_reason: Nuestro equipo lo ha decidido tras revisar el caso. Si quiere saber por qué, o no está de acuerdo, pida hablar con una persona.
notice_approved: Su reembolso de {amount} del pedido {order_id} está aprobado. Le avisaré aquí cuando se haya pagado.
notice_back_in_review: Nuestro equipo tiene que volver a revisar su solicitud {case_id} antes de hacer ningún pago. Le comunicaré aquí el resultado.
notice_refunded: Le hemos reembolsado {shares} por el pedido {order_id}. El importe puede tardar unos días laborables en aparecer.
notice_refunded_cancelled: Su cancelación del pedido {order_id} está confirmada. Le hemos reembolsado {shares}. El importe puede tardar unos días laborables en aparecer.
notice_payout_failed: Lo siento, al final no le han llegado {amount} de su reembolso del pedido {order_id}. Nuestro equipo ya lo sabe y lo solucionará.
notice_rejected: Lo siento, no podemos aceptar su solicitud de reembolso {case_id} del pedido {order_id}. {text}
notice_partly_refused: "Su solicitud {case_id} del pedido {order_id} se ha aprobado solo en parte. Lo siento, no podemos aceptar la devolución de:\n{items}\n\n{text}"
decided_automatically: Esta decisión se ha tomado automáticamente, según nuestra política. Si quiere que la vea una persona, elija o escriba «{button}» en el chat.
notice_resolved: Su solicitud {case_id} del pedido {order_id} se ha resuelto{how}. {reference}
notice_withdrawn: Su solicitud {case_id} del pedido {order_id} se ha retirado. Queda cerrada, sin reembolso.
notice_withdrawal_received: "{shop} ha recibido su declaración de desistimiento del contrato, presentada el {day}, hora: {time}. Conserve este acuse de recibo.\n\n{statement}"
notice_cancelled: Hemos anulado lo que nos indicó del pedido {order_id} (solicitud {case_id}). No hay nada que pagar por ello ni nada que reembolsar. {reference}
notice_offer: "Nuestro equipo tiene una oferta para su solicitud {case_id} del pedido {order_id}: {terms}."
notice_offer_accepted: Ha aceptado nuestra oferta de resolver la solicitud {case_id}{how}. Nuestro equipo lo tramitará, y le avisaré aquí cuando termine.
notice_offer_declined: Ha rechazado la oferta. Su solicitud {case_id} vuelve a nuestro equipo, que suele decidir {reply_time}.
notice_offer_expired: Nuestra oferta para su solicitud {case_id} ha caducado. La solicitud sigue abierta, y nuestro equipo volverá a revisarla.
notice_offer_withdrawn: Nuestro equipo ha retirado su oferta anterior para la solicitud {case_id}. La solicitud sigue abierta.
notice_question_withdrawn: Nuestro equipo ya no necesita respuesta a la pregunta sobre su solicitud {case_id}. Le comunicaré aquí el resultado.
notice_refund_instead: Al final no resolveremos su solicitud {case_id}{how}. En su lugar, nuestro equipo estudiará un reembolso, y le comunicaré aquí el resultado.
notice_reminder_answer: "Le recordamos que nuestro equipo espera su respuesta sobre la solicitud {case_id} del pedido {order_id}. Responda a más tardar el {day}; de lo contrario, la solicitud se cerrará."
notice_reminder_offer: "Le recordamos que nuestra oferta para su solicitud {case_id} del pedido {order_id} es válida hasta el {day}, inclusive. Para volver a verla, pregúnteme por la oferta."
notice_reminder_goods: "Le recordamos que esperamos los artículos de la solicitud {case_id} del pedido {order_id}. Si ya los ha enviado, indíqueme el número de seguimiento en el chat. Si el {day} no tenemos ni los artículos ni el número, la solicitud se cerrará."
notice_expired_answer: Hemos cerrado su solicitud {case_id} del pedido {order_id} porque no recibimos a tiempo su respuesta. Si aún la necesita, pida hablar con una persona, que podrá reabrirla.
notice_expired_goods: Hemos cerrado sin reembolso su solicitud {case_id} del pedido {order_id} porque los artículos no nos llegaron a tiempo. Si los ha enviado, pida hablar con una persona, que podrá reabrirla.
notice_reopened: Nuestro equipo ha reabierto su solicitud {earlier} del pedido {order_id}. Su nuevo número es {case_id}, y sigue contando desde el día en que la presentó por primera vez.
notice_received: Hemos recibido su solicitud {case_id} del pedido {order_id}. Nuestro equipo decidirá, normalmente {reply_time}.
notice_unconfirmed: Lo siento, no hemos podido asociar su solicitud {case_id} a ningún pedido. Revise sus datos y vuelva a presentarla.
notice_send_it_back_early: Su reembolso de {amount} del pedido {order_id} está aprobado. Lo pagaremos{when}.
notice_send_it_back_exchange: "Su solicitud {case_id} del pedido {order_id} está aprobada. Le enviaremos lo siguiente{when}:\n{new_items}"
notice_exchange_approved: "Estamos preparando lo siguiente para su solicitud {case_id} del pedido {order_id}. Le avisaré aquí cuando se haya enviado.\n{new_items}"
notice_exchange_sent: "Sus nuevos artículos del pedido {order_id} (solicitud {case_id}) han pasado a envío:\n{new_items}"
notice_sold_out: "Lo siento, lo que eligió en la solicitud {case_id} del pedido {order_id} se ha agotado:\n{new_items}\n\nPuede elegir de nuevo, o pedir un reembolso o saldo de la tienda. Si el {day} no tenemos respuesta, nuestro equipo estudiará un reembolso."
notice_choice_received: Gracias. Nos ha pedido resolver la solicitud {case_id}{how}. Le comunicaré aquí la decisión.
notice_choice_expired: No hemos recibido una nueva elección para su solicitud {case_id} del pedido {order_id}, así que nuestro equipo estudiará un reembolso. Le comunicaré aquí el resultado.
notice_reminder_choice: Le recordamos que lo que eligió en la solicitud {case_id} del pedido {order_id} se ha agotado. Elija de nuevo a más tardar el {day}; si no, nuestro equipo estudiará un reembolso.
notice_reminder_label: Le recordamos que esperamos los artículos de la solicitud {case_id} del pedido {order_id}. Envíelos con su etiqueta a más tardar el {day}; si no, la solicitud se cerrará.
notice_reminder_given: Le recordamos que seguimos esperando los artículos de la solicitud {case_id} del pedido {order_id}. Devuélvalos a más tardar el {day}, por favor.
notice_label_ready: Su etiqueta de devolución prepagada para la solicitud {case_id} del pedido {order_id} está lista. Imprímala y péguela en el paquete.
notice_label_failed: Lo siento, no hemos podido obtener una etiqueta prepagada para su solicitud {case_id}. Nuestro equipo ya lo sabe. Si paga usted el envío, guarde el comprobante.
notice_label_voided: Se ha anulado una etiqueta de devolución sin usar de su solicitud {case_id}. No la utilice, por favor.
notice_return_in_transit: El transportista ya tiene su devolución de la solicitud {case_id}, y está de camino.
notice_return_delivered: El transportista ha entregado su devolución de la solicitud {case_id}. Nuestro equipo la revisará.
notice_return_checked_in: Hemos recibido y revisado su devolución de la solicitud {case_id}. Gracias.
notice_return_waived: Ya no tiene que devolver nada de la solicitud {case_id} del pedido {order_id}.
notice_difference_returns: Por la solicitud {case_id} pagó {amount} que ya no corresponden. Nuestro equipo se los devolverá por separado.
notice_credited: Le hemos abonado {amount} en saldo de la tienda por el pedido {order_id}.
notice_refunded_exchange: "Le hemos devuelto la diferencia de precio del pedido {order_id}: {shares}. El importe puede tardar unos días laborables en aparecer."
notice_rejected_exchange: Lo siento, no podemos enviarle artículos nuevos por su solicitud {case_id} del pedido {order_id}. {text}
notice_back_in_review_exchange: Nuestro equipo tiene que volver a revisar su solicitud {case_id} antes de enviar nada. Le comunicaré aquí el resultado.
notice_gift_opened: Nuestro equipo ha encontrado el pedido de su regalo y ha abierto la solicitud {case_id}. Le comunicaré aquí la decisión.
notice_sold_out_gift: "Lo siento, lo que eligió en la solicitud {case_id} se ha agotado:\n{new_items}\n\nPuede elegir de nuevo o pedir saldo de la tienda. Si el {day} no tenemos respuesta, nuestro equipo estudiará darle saldo."
notice_reminder_choice_gift: Le recordamos que lo que eligió en la solicitud {case_id} se ha agotado. Elija de nuevo a más tardar el {day}; si no, nuestro equipo estudiará darle saldo.
notice_choice_expired_gift: No hemos recibido una nueva elección para su solicitud {case_id}, así que nuestro equipo estudiará darle saldo de la tienda. Le comunicaré aquí el resultado.
notice_refund_instead_gift: Al final no resolveremos su solicitud {case_id}{how}. En su lugar, nuestro equipo estudiará darle saldo de la tienda, y le comunicaré aquí el resultado.
reference: "Referencia: {reference}."
sandbox: (Se ha usado el banco de pruebas, así que no se ha movido dinero real.)
and: " y "

mail_subject_received: "{shop}: hemos recibido su solicitud {case_id}"
mail_subject_withdrawal_received: "{shop}: acuse de recibo de su desistimiento del contrato"
mail_subject_question: "{shop}: una pregunta sobre su solicitud {case_id}"
mail_subject_offer: "{shop}: una oferta para su solicitud {case_id}"
mail_subject_send_it_back: "{shop}: envíenos los artículos de la solicitud {case_id}"
mail_subject_reminder: "{shop}: recordatorio sobre su solicitud {case_id}"
mail_subject_label_ready: "{shop}: su etiqueta de devolución para la solicitud {case_id}"
mail_subject_sold_out: "{shop}: elija de nuevo para la solicitud {case_id}"
mail_subject_news: "{shop}: novedades de su solicitud {case_id}"
mail_subject_staff: "{shop}: respuesta de nuestro equipo"
mail_subject_link: "{shop}: su enlace para elegir un pedido"
mail_footer: "Para responder o ver cómo va todo, use nuestro chat en lugar de contestar a este correo:\n{url}\n\n{shop}"
mail_gift: Para ver su solicitud en un chat nuevo, escriba su número, {case_id}, y esta dirección de correo.
mail_link: "Abra este enlace para elegir su pedido:\n{url}\n\nSirve una sola vez, durante {minutes} minutos. Quien lo abra podrá ver sus pedidos, así que no lo comparta. Si no lo ha pedido usted, ignore este correo.\n\n{shop}"
link_page: Continúe como {email} para elegir su pedido.
link_button: Ver mis pedidos
link_spent: Este enlace ya se ha usado o ha caducado. Puede pedir otro en el chat.
link_spent_button: Ir al chat
cookie_refused: Su navegador bloquea la cookie que necesita este chat. Abra el chat en una pestaña nueva. Si allí también ve este aviso, permita las cookies de este sitio.
cookie_refused_button: Abrir el chat en una pestaña nueva

mail_subject_answer: "{shop}: su correo"
mail_open_case: Abrir mi solicitud
mail_choices: "Puede responder con:"
mail_reference: "Referencia: {reference}"
mail_unconfirmed: Esta es una respuesta automática a un correo enviado en su nombre. Si no nos ha escrito usted, puede ignorarla.
mail_questions: Responda a estas preguntas en un solo correo, cada una con su número.
mail_ask_items: ¿De qué artículos se trata, y de cuántas unidades?
mail_ask_reason: ¿Cuál es el problema, o por qué quiere hacer la devolución?
mail_ask_remedy: ¿Prefiere que le devolvamos el dinero, o un reemplazo o un cambio? Para un cambio, indique la talla o el color.
mail_ask_variant: ¿Qué talla o color quiere en su lugar?
mail_ask_photo: Adjunte una foto que muestre el problema, o dígame que no puede.
mail_ask_photo_if: Si el artículo tiene algún problema, adjunte una foto que lo muestre.
mail_ask_gift: Si aún no lo ha hecho, indíquenos el número de pedido del albarán o el nombre de quien se lo regaló, el artículo y qué prefiere. Para un cambio, añada lo que quiere en su lugar y su dirección postal.
mail_not_found: No encuentro ese pedido entre los hechos con esta dirección de correo. Compruebe el número. Si lo hizo con otra dirección, escríbanos desde ella o use nuestro chat.
mail_confirm: "Hemos recibido este correo en su nombre:\n\n«{text}»\n\nCualquiera podría haberlo enviado, así que aún no he hecho nada. ¿Lo escribió usted?"
mail_disowned: Gracias. No he hecho nada al respecto.
mail_moved_on: No sé con seguridad a qué pregunta responde, así que no he cambiado nada. Esta es la que está pendiente.
mail_files_left: De un correo solo puedo tomar hasta diez fotos. Los demás adjuntos quedan en nuestro buzón, para nuestro equipo.
choice_was_me: Sí, fui yo
choice_was_not_me: No, no fui yo
case_link_spent: Este enlace ya no es válido. En el chat, su número de pedido y su dirección de correo llevan a su solicitud.

by_mail_mail_footer: "Puede responder a este correo, también para pedir que le atienda una persona. O usar nuestro chat:\n{url}\n\n{shop}"
by_mail_ask_tracking: Cuando los haya enviado, responda con el número de seguimiento.
by_mail_ask_yes_again: Solo para confirmar, ¿envío la solicitud tal como figura en mi último correo?
by_mail_ask_photo: Responda con una foto de {titles} que muestre el problema. Si no puede, es posible continuar sin ella.
by_mail_photo_kept: Gracias por la foto.
by_mail_handed_over: He pasado su correo a nuestro equipo. Una persona le escribirá, normalmente {reply_time}.
by_mail_answer_follows: Una persona le escribirá.
by_mail_receipt_by_mail: "Acuse de recibo: por correo electrónico a {email}"
by_mail_decided_automatically: Esta decisión se ha tomado automáticamente, según nuestra política. Si quiere que la vea una persona, responda «{button}».
by_mail_notice_reminder_goods: "Le recordamos que esperamos los artículos de la solicitud {case_id} del pedido {order_id}. Si ya los ha enviado, responda con el número de seguimiento. Si el {day} no tenemos ni los artículos ni el número, la solicitud se cerrará."

share_card: "{amount} en su tarjeta"
share_paypal: "{amount} en su cuenta de PayPal"
share_bank: "{amount} en su cuenta bancaria"
share_gift_card: "{amount} en su tarjeta regalo"
share_store_credit: "{amount} en saldo de la tienda"
share_cash: "{amount}"
share_other: "{amount}"

how_replacement: " con una sustitución"
how_exchange: " con un cambio"
how_repair: " con una reparación"
how_cancelled: " anulando la compra"
how_refund: " con un reembolso"
how_store_credit: " con saldo de la tienda"
how_other: ""

carried_over: Esto viene del chat en el que empezó. Si no lo escribió usted, diga «olvídelo» y lo descartaré.

page_title: Reembolsos
page_launcher: Devoluciones y reembolsos
page_close: Cerrar el chat
page_unread: Nueva respuesta
page_unavailable: Ahora mismo no se puede abrir el chat. Vuelva a intentarlo en un momento.
page_close_photo: Cerrar la foto
page_desk: Devoluciones y reembolsos
page_write: Escriba un mensaje
page_send: Enviar mensaje
page_attach: Adjuntar fotos
page_remove_photo: Quitar la foto
page_cancel_upload: Cancelar la subida
page_upload_cancelled: "Subida cancelada:"
page_upload_failed: Esta foto no ha llegado. Compruebe su conexión y vuelva a adjuntarla.
page_upload_too_much: Es demasiado para adjuntar. Elija menos fotos o fotos más pequeñas.
page_reload: Recargue la página y vuelva a intentarlo.
page_offline: No podemos conectar con el servidor. Seguiremos intentándolo.
page_to_the_end: Ir al último mensaje
page_notifications: Notificaciones
page_theme: Cambiar los colores
page_theme_light: Claro
page_theme_dark: Oscuro
page_theme_system: Como en mi dispositivo
page_waiting: Aún no se ha enviado. Seguiremos intentándolo.
page_not_sent: No se ha enviado.
page_too_late: No se ha enviado, porque la conexión estuvo caída demasiado tiempo.
page_moved_on: No se ha enviado, porque la conversación ha avanzado. Lea antes el último mensaje.
page_with_photos: "Fotos adjuntas:"
page_send_again: Reenviar
page_discard: Eliminar
slip_title: Hoja de devolución
slip_how: Meta esta hoja en el paquete. No sirve como franqueo.
slip_items: Artículos que debe devolver
slip_address: Enviar a
slip_no_address: Pregúntenos en el chat adónde enviar el paquete.
slip_print: Imprimir
slip_sample: "MUESTRA: no válida para envíos"
slip_sample_note: Esta etiqueta procede de un sistema de pruebas. Ningún transportista la aceptará.
slip_on_hold: Estamos revisando de nuevo esta solicitud. No envíe nada hasta que le avisemos.
slip_over: Ya no esperamos ningún paquete para esta solicitud, así que no use esta hoja. Puede consultarnos en el chat.
slip_unknown: No encontramos esta hoja de devolución. Compruebe el enlace o consúltenos en el chat.
