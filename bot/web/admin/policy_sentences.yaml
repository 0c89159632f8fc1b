# What the policy form writes for customers when it changes a rule's terms.
en:
  window: You can return an item within {days} of {start}.
  unlimited: You can return an item at any time.
  day: "{count} day"
  days: "{count} days"
  purchase: purchase
  shipment: shipment
  delivery: delivery
  only_for: "This applies to: {names}."
  keep: You don't need to send it back.
  fee: There is a restocking fee of {percent}%.
  own_postage: You pay the return postage.
  label_fee: The return label costs {amount}, which is taken from your refund.
  shipping: We refund the original shipping too.
  no_exchange: We don't offer exchanges.
  bonus: Choose store credit and get {percent}% extra.
  fault: If it arrived damaged, faulty or wrong, you can ask for a refund.
  fault_or_lost: If it arrived damaged, faulty or wrong, or never came, you can ask for a refund.
  fault_window: Tell us within {days} of {start}.
  no_fee: There is no fee.
  photo: We need a photo of the problem.
  final_sale: Final-sale items can't be returned for a change of mind or a poor fit.
  law: Your legal rights are not affected.
de:
  window: Sie können einen Artikel innerhalb von {days} nach {start} zurückgeben.
  unlimited: Sie können einen Artikel jederzeit zurückgeben.
  day: "{count} Tag"
  days: "{count} Tagen"
  purchase: dem Kauf
  shipment: dem Versand
  delivery: der Lieferung
  only_for: "Das gilt für: {names}."
  keep: Sie müssen ihn nicht zurücksenden.
  fee: Es fällt eine Wiedereinlagerungsgebühr von {percent} % an.
  own_postage: Die Rücksendekosten tragen Sie.
  label_fee: Das Rücksendeetikett kostet {amount}, die wir von der Erstattung abziehen.
  shipping: Wir erstatten auch die ursprünglichen Versandkosten.
  no_exchange: Einen Umtausch bieten wir nicht an.
  bonus: Wenn Sie Shop-Guthaben wählen, erhalten Sie {percent} % mehr.
  fault: Kam die Ware beschädigt, mangelhaft oder falsch an, können Sie eine Erstattung verlangen.
  fault_or_lost: Kam die Ware beschädigt, mangelhaft, falsch oder gar nicht an, können Sie eine Erstattung verlangen.
  fault_window: Melden Sie sich innerhalb von {days} nach {start}.
  no_fee: Es fällt keine Gebühr an.
  photo: Wir benötigen ein Foto des Mangels.
  final_sale: Vom Umtausch ausgeschlossene Artikel nehmen wir nicht zurück, wenn sie nicht gefallen oder nicht passen.
  law: Ihre gesetzlichen Rechte bleiben unberührt.
fr:
  window: Vous pouvez retourner un article dans un délai de {days} après {start}.
  unlimited: Vous pouvez retourner un article à tout moment.
  day: "{count} jour"
  days: "{count} jours"
  purchase: l'achat
  shipment: l'expédition
  delivery: la livraison
  only_for: "Cela concerne : {names}."
  keep: Vous n'avez pas à le renvoyer.
  fee: Des frais de remise en stock de {percent} % s'appliquent.
  own_postage: Les frais de retour sont à votre charge.
  label_fee: L'étiquette de retour coûte {amount}, déduits de votre remboursement.
  shipping: Nous remboursons aussi les frais de livraison.
  no_exchange: Nous ne proposons pas d'échange.
  bonus: Choisissez un avoir et recevez {percent} % de plus.
  fault: Si l'article est abîmé, défectueux ou n'est pas le bon, vous pouvez être remboursé.
  fault_or_lost: Si l'article est abîmé, défectueux, n'est pas le bon ou n'est jamais arrivé, vous pouvez être remboursé.
  fault_window: Signalez-le dans un délai de {days} après {start}.
  no_fee: Il n'y a pas de frais.
  photo: Il nous faut une photo du problème.
  final_sale: Les articles en vente ferme ne sont pas repris si vous changez d'avis ou si la taille ne convient pas.
  law: Vos droits légaux restent inchangés.
es:
  window: Puede devolver un artículo en un plazo de {days} desde {start}.
  unlimited: Puede devolver un artículo en cualquier momento.
  day: "{count} día"
  days: "{count} días"
  purchase: la compra
  shipment: el envío
  delivery: la entrega
  only_for: "Se aplica a: {names}."
  keep: No hace falta que nos lo envíe.
  fee: Se aplica un cargo de reposición del {percent} %.
  own_postage: Los gastos de devolución corren de su cuenta.
  label_fee: La etiqueta de devolución cuesta {amount}, que se descuentan del reembolso.
  shipping: También reembolsamos los gastos de envío.
  no_exchange: No ofrecemos cambios.
  bonus: Si elige saldo de la tienda, recibe un {percent} % extra.
  fault: Si llegó dañado, defectuoso o equivocado, puede pedir un reembolso.
  fault_or_lost: Si llegó dañado, defectuoso o equivocado, o nunca llegó, puede pedir un reembolso.
  fault_window: Avísenos en un plazo de {days} desde {start}.
  no_fee: No hay ningún cargo.
  photo: Necesitamos una foto del problema.
  final_sale: Los artículos de venta final no admiten devolución por cambio de opinión ni por talla.
  law: Sus derechos legales no se ven afectados.
zh:
  window: 自{start}起 {days}内可退货。
  unlimited: 商品可随时退货。
  day: "{count} 天"
  days: "{count} 天"
  purchase: 下单
  shipment: 发货
  delivery: 签收
  only_for: 适用于：{names}。
  keep: 商品无需寄回。
  fee: 退货收取 {percent}% 的手续费。
  own_postage: 寄回运费由买家承担。
  label_fee: 退货面单费用为 {amount}，从退款中扣除。
  shipping: 原运费一并退还。
  no_exchange: 不支持换货。
  bonus: 选择店铺余额可加赠 {percent}%。
  fault: 商品破损、有质量问题或发错的，可申请退款。
  fault_or_lost: 商品破损、有质量问题、发错或未送达的，可申请退款。
  fault_window: 请自{start}起 {days}内告知我们。
  no_fee: 不收手续费。
  photo: 请提供问题商品的照片。
  final_sale: 清仓商品不因改变主意或尺码不合而退货。
  law: 您的法定权利不受影响。
