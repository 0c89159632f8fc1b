# All that a customer is told, in French. The space before : ; ? ! and inside guillemets is a no-break one.
locale: fr_FR
reply_time: sous un jour ouvré
welcome: Bonjour ! Je peux vous aider pour un remboursement ou une annulation, ou vous dire où en est votre commande. Dites-moi ce qui s'est passé, avec votre numéro de commande si vous l'avez.
help: Je peux vous aider pour un remboursement ou une annulation, ou vous dire où en est votre commande ou votre remboursement. Que s'est-il passé, et pour quelle commande ?
off_topic: Je ne peux malheureusement vous aider que pour les commandes, les retours et les remboursements. De quoi avez-vous besoin ?
not_understood: Pardon, je n'ai pas compris.
sorry: Toutes nos excuses pour ce désagrément. Vous pouvez demander un conseiller à tout moment.
upset: Je regrette que cela se soit mal passé. Dites-moi ce qui est arrivé et pour quelle commande, ou demandez un conseiller.
language_changed: Bien sûr.
language_missing: Le chat de cette boutique n'est malheureusement pas proposé dans cette langue.
why_details: J'en ai besoin pour retrouver votre commande et vérifier qu'il s'agit bien de la vôtre.
amount_in_summary: Avant tout envoi, le récapitulatif indique ce que prévoient nos conditions. La décision revient à notre équipe.
not_sent_yet: Cette demande n'a pas encore été envoyée. Une fois qu'elle le sera, notre équipe se prononcera, en général {reply_time}.
next_order: Passons à la commande {order_id}.
thanks: Je vous en prie.
too_long: Ce message est trop long pour moi. Merci de ne pas dépasser {limit} caractères.
too_fast: Cela fait beaucoup de messages à la fois. Merci de patienter une minute avant de réessayer.
trouble: Un problème est survenu de notre côté, et ce message n'a peut-être pas été enregistré. S'il reste sans réponse, merci de le renvoyer dans un instant.
away: Ce chat est malheureusement indisponible pour le moment. Gardez cette page ouverte, ou revenez dans quelques minutes.

ask_order: Quel est votre numéro de commande ? Vous le trouverez dans votre confirmation de commande.
ask_proof: Quelle adresse e-mail avez-vous utilisée pour la commande {order_id} ? Si vous n'en avez pas donné, votre numéro de téléphone ou votre code postal suffira.
ask_case_proof: Quelle adresse e-mail avez-vous utilisée pour la commande liée à la demande {case_id} ? Si vous n'en avez pas donné, votre numéro de téléphone ou votre code postal suffira.
not_found: Je ne trouve aucune commande avec ce numéro et ces coordonnées. Merci de vérifier les deux et de me renvoyer ce qui était erroné.
broken_email: Cette adresse e-mail semble incomplète. Merci de la renvoyer sous la forme nom@example.com.
too_many_guesses: Il y a eu trop de tentatives. Merci de réessayer dans une heure, ou de contacter directement la boutique.
ask_email: Pas de souci. Avec quelle adresse e-mail avez-vous commandé ? Je vous enverrai un lien pour choisir votre commande.
link_sent: Si nous avons des commandes à cette adresse, vous allez y recevoir un lien. Ouvrez-le pour choisir votre commande.
no_number: Sans le numéro, je ne peux pas retrouver la commande, mais notre équipe le peut. Voulez-vous que je lui transmette votre demande ?
signed_in: Votre session est ouverte avec l'adresse {email}.
ask_own_order: De quelle commande s'agit-il ?
no_orders: Je ne trouve aucune commande pour cette adresse.
own_order: "{order_id} · {titles} · {day} · {amount}"
ask_amount: Quel montant vous a été facturé en trop ?
bad_amount: Le montant doit être supérieur à zéro et ne pas dépasser {amount}, soit ce qui reste de votre paiement.
no_shipping: Il ne reste pas de frais de livraison à rembourser sur la commande {order_id}.
ask_items: De quel article s'agit-il ? Vous pouvez en indiquer plusieurs.
ask_which: De quel article parlez-vous ?
ask_bundle: Lesquels sont concernés ?
one_at_a_time: Prenons-les un par un. Il s'agit de « {titles} ».
ask_likely_item: S'agit-il de l'article « {title} » ?
ask_quantity: Sur les {count} × {title}, combien d'exemplaires sont concernés ?
ask_reason: Quel est le problème ?
ask_closest_reason: Merci. Lequel de ces motifs s'en rapproche le plus ?
ask_remedy: Souhaitez-vous un remboursement, ou plutôt un remplacement ou un échange ?
ask_variant: Que souhaitez-vous à la place de {title} ? Choisissez, ou indiquez-moi la taille ou la couleur.
variant_for_all: Votre choix vaut pour les {count}. Pour des variantes différentes, faites une demande pour chacune.
variant_sold_out: Désolé, nous n'avons plus de {titles} en stock.
variant_unknown: Désolé, cet article n'existe pas dans cette taille ou cette couleur.
variant_even: "{title}"
variant_dearer: "{title} · {amount} de plus"
variant_cheaper: "{title} · {amount} de moins"
nothing_in_stock: Désolé, nous n'avons rien en stock à envoyer à la place de {title}. Vous pouvez demander un remboursement.
no_exchange: Nos conditions ne permettent pas d'échange dans ce cas, mais un remboursement. {ground}
choice_over: La demande {case_id} n'attend plus de choix. Je n'ai donc rien modifié.
ask_likely_reason: Le motif est-il bien « {reason} » ? Sinon, choisissez-en un autre.
ask_fact: "Une question concernant {titles} : {question}"
ask_fact_again: "Pour être sûr, c'est bien oui ? {question}"
ask_yes_again: Pour être sûr, je l'envoie exactement comme ci-dessus ?
answer_given: "{question} {answer}"
ask_photo: Merci de joindre une photo qui montre le problème ({titles}). Si ce n'est pas possible, vous pouvez continuer sans photo.
photo: Photo
photo_kept: Merci. Je l'ajouterai à votre demande.
photo_added: Merci. Je l'ai ajoutée à votre demande {case_id} pour notre équipe.
photos_full: Une demande peut contenir {limit} photos au plus. Je n'ai donc pas pu toutes les ajouter.
photos_lost: Certaines photos ne sont pas arrivées. Merci de joindre à nouveau celles qui manquent, {limit} à la fois au plus.
photo_unreadable: Je n'arrive pas à ouvrir ce fichier comme une photo. Merci d'envoyer une image JPEG, HEIC, PNG ou WebP.
photo_too_large: Ce fichier est trop lourd. Merci d'envoyer une photo de {megabytes} Mo au plus.
photo_too_many_pixels: Cette image est trop grande. Merci d'en envoyer une de {megapixels} mégapixels au plus.
photo_too_fast: Cela fait trop de photos pour le moment. Merci de réessayer plus tard.
nothing_left: Tous les articles de la commande {order_id} ont déjà été remboursés ou traités.
item_settled: Cet article de la commande {order_id} a déjà été remboursé ou traité.
still_wrong: S'il reste un problème, par exemple avec un article de remplacement, un conseiller peut vous aider.
already_open: Cela fait déjà partie de votre demande {case_id}.
needs_a_person: Je ne peux pas enregistrer cette demande ici. Un conseiller peut vous aider.
to_change_it: Pour demander autre chose, retirez cette demande et faites-en une nouvelle, ou parlez à notre équipe.
cannot_open: La commande vient de changer, je n'ai donc pas envoyé la demande. Vérifions-la à nouveau.

confirm: "Voici votre demande pour la commande {order_id} :\n{items}\nMotif : {reason}\n\n{outlook}\n\nPuis-je l'envoyer à notre équipe ?"
item_shipping: • Les frais de livraison, {amount}
item_price: • Un trop-perçu de {amount}
confirm_adjustment: "Voici votre demande pour la commande {order_id} :\n{items}\n\nVous gardez les articles, et la décision revient à notre équipe.\n\nPuis-je lui envoyer cette demande ?"
outlook_replacement: Vous demandez un remplacement ou un échange, et non un remboursement. Notre équipe vous dira si c'est possible.
outlook_nothing: Je ne vois plus de paiement à rembourser sur cette commande. Vous pouvez tout de même faire la demande, et un conseiller l'examinera.
outlook_unpaid: Cette commande n'a pas été payée, il n'y a donc rien à rembourser. Notre équipe peut l'annuler pour vous.
item: "• {quantity} × {title}"
item_paid: "• {quantity} × {title}, montant payé : {amount}"
outlook_eligible: Si notre équipe l'accepte, le remboursement serait de {amount}.
outlook_fee: Des frais de {amount} en sont déjà déduits.
outlook_shipping: Ce montant comprend {amount} de frais de livraison.
outlook_shipping_once: Les frais de livraison ne sont remboursés qu'une fois, et figurent déjà dans votre demande {case_id}.
outlook_partly: "Il ne comprend pas l'article « {title} », que nos conditions ne semblent pas couvrir : {ground}"
outlook_return: Il faudrait d'abord nous retourner les articles.
outlook_return_early: Il faudrait nous retourner les articles. Le versement se fera alors{when}.
outlook_return_too: Il faudrait nous retourner les articles que vous avez.
outlook_label: Vous recevriez une étiquette de retour gratuite.
outlook_label_fee: Vous recevriez une étiquette de retour, dont les frais de {amount} sont déjà déduits.
in_its_place: "À la place :"
outlook_exchange: Si notre équipe l'accepte, nous enverrons les nouveaux articles{when}.
outlook_even: Il n'y a aucune différence à payer.
outlook_due: "Une différence de {amount} serait à régler avant l'envoi. Rien n'est prélevé automatiquement : notre équipe vous contacterait à ce sujet."
outlook_difference: La différence de {amount} vous serait aussi rendue.
outlook_bonus: Un bonus de {amount} pour l'échange est déjà pris en compte.
outlook_credit: Vous demandez un avoir, et non une somme d'argent.
or_money: Vous pouvez aussi demander que {amount} vous soient rendus en argent.
or_credit: Vous pouvez aussi demander un avoir de {amount}, bonus de {bonus} compris.
or_goods: Un échange est aussi possible.
in_stock: "En stock : {titles}."
outlook_cancellation: Rien n'a encore été expédié, il s'agirait donc d'une annulation.
outlook_may_have_shipped: L'expédition a peut-être déjà eu lieu. Notre équipe vérifiera si une annulation est possible ou s'il faut un retour, et calculera le montant.
outlook_shipped: Tout ou partie de cette commande a été expédié. Il s'agirait donc d'une demande de remboursement, et non d'une annulation.
outlook_cancelled: Cette commande a déjà été annulée.
outlook_ineligible: "Nos conditions ne semblent pas couvrir ce cas. {ground} Vous pouvez tout de même faire la demande, et un conseiller décidera."
outlook_refused: Nos conditions ne couvrent pas ce cas. {ground} Si vous envoyez la demande, elle peut être refusée automatiquement. Vous pourrez alors la faire réexaminer par un conseiller. Si l'article est défectueux, modifiez d'abord le motif.
outlook_bundle: "{titles} ne peut être retourné qu'avec :\n{items}"
outlook_on_its_way: Votre colis est toujours en route, et n'est pas encore en retard. S'il n'est pas arrivé le {day}, revenez vers nous ce jour-là. Vous pouvez aussi faire la demande dès maintenant, et un conseiller l'examinera.
outlook_partly_on_its_way: "L'article « {title} » est toujours en route et n'est donc pas compté. S'il n'est pas arrivé le {day}, revenez vers nous ce jour-là."
outlook_no_photo: Nos conditions demandent une photo. Sans elle, c'est un conseiller qui décidera. Vous pourrez encore en ajouter une plus tard.
outlook_unknown: Un conseiller devra calculer le montant.
outlook_legal_fault: La loi peut vous donner droit à une réparation ou à un remplacement sans frais, ou à défaut à un remboursement. Un conseiller examinera votre demande.
outlook_legal_delivery: Vous conservez vos droits légaux lorsqu'un colis est perdu ou en retard. Notre équipe se renseignera auprès du transporteur avant de décider.
outlook_payment_check: Notre équipe vérifiera les paiements de cette commande. Vous gardez les articles.
all_credit: Le remboursement prend la forme d'un avoir, et non d'une somme d'argent.
part_credit: "Une part de {amount} prend la forme d'un avoir, et non d'une somme d'argent."
with_bonus: Ce montant comprend un bonus de {amount}.
return_by: Les articles doivent nous parvenir au plus tard le {day}.
send_by: Merci d'expédier les articles au plus tard le {day}. C'est la date d'envoi qui compte, et non celle de leur arrivée.
ask_change: Rien n'a été envoyé. Dites-moi ce qu'il faut modifier, par exemple l'article ou le motif, ou écrivez « j'abandonne ».
dropped: Pas de souci, je n'ai rien envoyé.
rest_dropped: Pas de souci, je n'ai rien envoyé de plus.
submitted: Merci. Votre demande porte le numéro {case_id}. Vous pouvez fermer cette page, la réponse vous attendra ici.
answered: Merci, je l'ai transmis à notre équipe.
no_cases: Il n'y a aucune demande de remboursement pour la commande {order_id}. Souhaitez-vous en faire une ? Dites-moi simplement ce qui s'est passé.

order_heading: "Commande {order_id}, passée le {day} :"
order_cancelled: La commande {order_id} a été annulée, rien ne sera donc expédié.
parcel_in_part: Une partie a été expédiée à l’avance. Ce qui suit concerne le reste.
parcel_unpaid: Le paiement n'a pas été effectué, le colis n'a donc pas été expédié.
parcel_unshipped: Le colis n'a pas encore été expédié.
parcel_on_its_way: Le colis est en route.
parcel_overdue: Le colis aurait déjà dû vous parvenir.
parcel_delivered: Le colis est indiqué comme livré.
parcel_shipped_on: Il a été expédié le {day}.
parcel_expected_on: Sa livraison est prévue le {day}.
parcel_was_expected_on: Sa livraison était prévue le {day}.
parcel_delivered_on: La livraison est datée du {day}.
parcel_come_back: S'il n'est pas arrivé le {day}, dites-le-moi et j'ouvrirai une réclamation.
parcel_carrier: "Transporteur : {carrier}"
parcel_number: "Numéro de suivi : {number}"
parcel_url: "Suivre le colis : {url}"
where_is_order: Je n'ai pas d'informations de suivi. Merci de consulter votre confirmation d'expédition.
ask_claim: Si vous ne l'avez pas reçu, voulez-vous que j'ouvre une réclamation pour colis perdu ?

ask_course: D'après mes informations, ces articles de la commande {order_id} ne sont pas encore expédiés. Voulez-vous modifier la commande ou l'annuler ? Si vous les avez déjà reçus, un conseiller peut vous aider.
change_passed_on: J'ai transmis votre demande en urgence à notre équipe, car la commande {order_id} attend encore son expédition. Je n'ai rien modifié ni annulé, et je ne peux pas garantir que la modification sera possible à temps.
change_beside_a_cancellation: Votre demande d'annulation {case_id} est toujours en cours.
change_shipped: "La commande {order_id} a déjà été expédiée : il est peut-être trop tard pour la modifier."
change_shipped_passed_on: J'ai demandé à notre équipe ce qui reste possible.
change_is_an_exchange: "La commande {order_id} a déjà été expédiée : il s'agirait donc d'un échange."
ask_new_address: Envoyez-moi la nouvelle adresse complète, je la transmettrai.
ask_new_code: Envoyez-moi le code, je le transmettrai.
ask_new_item: Si ce n'est pas déjà fait, dites-moi précisément quoi ajouter, je le transmettrai.
ask_new_variant: Dites-moi ce que vous voulez à la place, par exemple la taille ou la couleur, je le transmettrai.
ask_new_other: Dites-moi ce qu'il faut modifier, je le transmettrai.

ask_giver: Avez-vous reçu cet article en cadeau, ou l'avez-vous acheté ?
gift_intro: Pour un cadeau, vous pouvez demander un avoir ou un échange. Notre équipe décide, et nous n'en informons pas la personne qui vous l'a offert.
ask_gift_order: Quel numéro de commande figure sur le bon de livraison ou le ticket cadeau ?
ask_gift_buyer: Notre équipe la cherchera. Quel est le nom complet de la personne qui vous l'a offert ?
ask_gift_item: De quel article s'agit-il exactement ? Indiquez son nom, et la taille ou la couleur s'il y en a une.
ask_gift_item_and_reason: De quel article s'agit-il exactement, et pourquoi souhaitez-vous le retourner ?
ask_gift_remedy: Souhaitez-vous un avoir ou un échange ?
gift_no_money: Pour un cadeau, je ne peux demander à notre équipe que l'un des deux.
ask_gift_wanted: Que souhaitez-vous à la place ?
ask_gift_address: À quel nom et à quelle adresse postale faut-il envoyer le nouvel article ?
ask_gift_email: Quelle est votre propre adresse e-mail ? Nos réponses y seront envoyées, n'indiquez donc pas celle de l'acheteur.
gift_passed_on: Merci. J'ai transmis votre demande à notre équipe, qui cherchera la commande et décidera. Gardez le cadeau en attendant notre réponse.
gift_no_goods: Nous ne pouvons malheureusement pas envoyer d'autre article. Vous pouvez demander un avoir à la place.

ask_rating: Votre avis ?
rate_good: Bien
rate_bad: Pas bien
rated_good: Merci pour votre avis.
rated_bad: Merci pour votre avis, et nous en sommes désolés. Si vous le souhaitez, vous pouvez en parler à un conseiller.

offer_refund: un remboursement de {amount}
offer_replacement: un remplacement, au lieu d'un remboursement
offer_exchange: un échange, au lieu d'un remboursement
offer_repair: une réparation, au lieu d'un remboursement
offer_keep: Vous n'auriez rien à nous retourner.
offer_closes: L'offre est valable jusqu'au {day} inclus.
offer_question: Si vous refusez, notre équipe réexaminera votre demande. Acceptez-vous cette offre ?
offer_how: Acceptez-vous l'offre ci-dessus ?
offer_check: Je préfère d'abord m'assurer de votre réponse.
offer_changed: Cela ne correspond pas à l'offre en cours, rien n'a donc changé. La voici.
offer_which: Vous avez plusieurs offres. Merci de répondre à chacune avec son bouton, ou d'indiquer la demande concernée.
offer_stays: En attendant, l'offre reste valable. Vous pouvez écrire « j'accepte l'offre » ou « je refuse l'offre ».
offer_taken: Merci. Vous avez accepté un remboursement de {amount} pour la demande {case_id}. Je vous indiquerai la suite ici.
no_offer: Aucune offre n'attend votre réponse.
answer_by: Merci de répondre au plus tard le {day}, sans quoi la demande sera clôturée.

ask_tracking: Une fois le colis expédié, merci de m'indiquer son numéro de suivi dans le chat.
return_closes: Si nous n'avons ni les articles ni un numéro de suivi le {day}, la demande sera clôturée.
label_closes: Si le colis n'est pas parti le {day}, la demande sera clôturée.
send_these_back: "Merci de nous retourner ceci :\n{items}"
label_coming: Nous préparons votre étiquette de retour prépayée. Merci de l'attendre avant d'expédier le colis.
label_ready: Imprimez votre étiquette de retour prépayée et collez-la sur le colis.
label_slip: Imprimez le bon de retour et glissez-le dans le colis. Il ne vaut pas affranchissement.
label_fee: Des frais de {amount} sont déduits pour l'étiquette de retour.
open_label: Ouvrir l'étiquette de retour
open_slip: Ouvrir le bon de retour
show_qr_code: Pas d'imprimante ? Présentez ce code QR au guichet du transporteur
printer_qr: Vous n'avez pas besoin d'imprimante. Présentez le code QR au guichet du transporteur.
printer_slip: Vous n'avez pas besoin d'imprimante. Écrivez {case_id} sur une feuille et glissez-la dans le colis.
printer_label: Cette étiquette doit être imprimée, par exemple dans une boutique de photocopie ou une bibliothèque. Si c'est difficile, notre équipe peut vous aider.
named_link: "{name} :\n{url}"
when_approval: " sans attendre"
when_first_scan: " dès que le transporteur aura scanné votre colis"
when_delivery: " dès que votre colis nous aura été livré"
when_inspection: " dès que nous aurons reçu et vérifié votre retour"
difference_due: "Une différence de {amount} est à régler d'abord. Rien n'est prélevé automatiquement : notre équipe vous contactera à ce sujet."
difference_back: La différence de {amount} vous sera aussi rendue. Je vous préviendrai ici une fois qu'elle sera versée.
sent_no_number: Merci. Quel est le numéro de suivi ? Vous le trouverez sur votre preuve de dépôt.
ask_is_tracking: Le numéro {number} est-il le numéro de suivi de votre retour ?
ask_which_tracking: Lequel de ces numéros est le numéro de suivi de votre retour ?
ask_parcel_case: À quelle demande correspond le colis {number} ?
not_tracking: Entendu, je ne l'ai pas noté. S'il s'agit d'une autre commande, dites-moi ce qui s'est passé.
tracking_noted: Merci. J'ai noté le numéro de suivi {number} pour la demande {case_id}. Nous remboursons une fois les articles reçus et vérifiés.
tracking_noted_by_law: Merci. J'ai noté le numéro de suivi {number} pour la demande {case_id}. Nous remboursons dès que nous avons soit la preuve de l'expédition, soit les articles eux-mêmes. Notre équipe vérifiera ce numéro.
tracking_changed: Le numéro de suivi de la demande {case_id} est désormais {number}.
tracking_kept: Merci. J'ai noté le numéro de suivi {number} pour la demande {case_id}.
sent_with_label: Merci. Si vous avez utilisé notre étiquette, vous n'avez rien d'autre à faire. Sinon, merci de m'indiquer le numéro de suivi.
sent_already: Votre retour est déjà en route vers nous. Vous n'avez rien d'autre à envoyer.
no_return: Aucune de vos demandes n'attend de retour, je n'ai donc pas noté ce numéro. Si vous nous avez envoyé quelque chose, merci de prévenir notre équipe.
# "Se rétracter", "rétractation" and "renoncer" are kept for the legal withdrawal: Directive 2011/83/EU, Article 11a, and
# Code de la consommation, L221-18 and L221-21. The two buttons have Article 11a's words, the statement follows the model
# form (annex to R221-1), and the receipt the model notice (annex to R221-3). A refund request is "retirée".
contract_intro: Vous pouvez exercer ici votre droit de rétractation, sans avoir à donner de motif. Rien n'est envoyé avant votre confirmation.
ask_which_withdrawal: Souhaitez-vous vous rétracter de votre achat, pour récupérer votre argent ? Ou retirer votre demande de remboursement, et ne rien recevoir ?
ask_name: Quels sont vos prénom et nom ? Ils figureront sur votre déclaration de rétractation.
ask_receipt: À quelle adresse e-mail faut-il envoyer l'accusé de réception ?
ask_contract_details: De quel achat s'agit-il ? Dites-moi ce que vous avez acheté et quand, pour que notre équipe le retrouve.
ask_contract_change: Rien n'a été envoyé. Indiquez-moi les articles ou la commande concernés, ou une autre adresse e-mail pour l'accusé de réception.
statement_goods: "Je vous notifie par la présente ma rétractation du contrat portant sur la vente des biens suivants de la commande {order_id} :"
statement_order: "Je vous notifie par la présente ma rétractation du contrat portant sur la commande suivante : {order_id}"
statement_name: "Nom : {customer}"
receipt_by_mail: "Accusé de réception : par e-mail à {email}, et dans ce chat"
receipt_here: "Accusé de réception : dans ce chat, à enregistrer par mes soins"
confirm_contract: "Voici votre déclaration de rétractation :\n\n{statement}\n\nElle prend effet dès que vous la confirmez."
contract_noted: Votre demande {case_id} reste ouverte, et j'y ai joint votre rétractation pour notre équipe.
too_many_statements: Je n'ai pas envoyé cette déclaration, car nous en avons reçu trop de votre part ou de votre réseau. Merci de réessayer dans une heure, ou d'écrire directement à la boutique.
save_receipt: Enregistrer l'accusé de réception

ask_case: De quelle demande parlez-vous ?
confirm_withdraw: Souhaitez-vous retirer votre demande de remboursement {case_id} pour la commande {order_id} ? Elle serait clôturée, et vous ne recevriez aucun remboursement.
confirm_withdraw_cancellation: Souhaitez-vous retirer votre demande {case_id} d'annulation de la commande {order_id} ? La commande suivrait son cours, et vous ne recevriez aucun remboursement.
confirm_withdraw_exchange: Voulez-vous retirer votre demande {case_id} pour la commande {order_id} ? Elle serait clôturée, et vous ne recevriez ni nouveaux articles ni argent.
kept: Entendu, votre demande est maintenue.
cannot_withdraw: Il est trop tard pour retirer la demande {case_id}, car son paiement a été lancé.
nothing_to_withdraw: Il n'y a aucune demande en cours à retirer.
nothing_to_contest: Aucune de vos demandes n'est actuellement refusée. Si vous avez un message pour notre équipe, vous pouvez parler à un conseiller.
ask_grounds: Je peux demander à notre équipe de réexaminer la demande {case_id}. Que doit-elle savoir ?
handed_over: J'ai transmis cette conversation à notre équipe. Un conseiller vous répondra ici, en général {reply_time}.
answer_follows: Un conseiller vous répondra ici.
draft_kept: J'ai conservé la demande que vous aviez commencée, avec ses éventuelles photos.
handed_over_misunderstood: Pardon, je n'arrive pas à bien vous comprendre.
handed_over_no_order: N'hésitez pas à ajouter ce qui peut nous aider à retrouver votre commande, comme votre nom et ce que vous avez acheté.
handed_over_contest: La décision sera réexaminée.
handed_over_source_down: Notre système de commandes est injoignable pour le moment, je n'ai donc pas pu vérifier votre commande. Votre demande est enregistrée.
mail_follows: Si vous avez quitté le chat d'ici là, vous recevrez la réponse par e-mail à {email}.
ask_contact: Pour recevoir aussi la réponse par e-mail, envoyez-moi votre adresse.
contact_noted: Merci. Nous écrirons à {email} si vous avez quitté le chat.
passed_on: Je l'ai ajouté pour notre équipe.
source_down: Notre système de commandes est injoignable pour le moment, je n'ai donc pas pu vérifier votre commande.
too_many_handovers: Je n'ai pas transmis ceci à notre équipe, car trop de demandes proviennent de votre réseau. Merci de réessayer dans une heure, ou de contacter directement la boutique.
from_staff: "Message de notre équipe : {text}"
policy_answer: "« {text} »\n— {source}"
policy_unknown: Je n'ai pas la réponse à cette question. Souhaitez-vous la poser à un conseiller ?

choice_person: Parler à un conseiller
choice_leave_request: Écrire à l'équipe
choice_try_again: Réessayer
choice_no_number: Je n'ai pas le numéro
choice_start: Demander un remboursement
choice_status: Où en est mon remboursement ?
choice_order_status: Où est ma commande ?
choice_claim: Déclarer le colis perdu
choice_cancel: Annuler la commande
choice_resume: Reprendre ma demande
choice_other_item: Non, un autre article
choice_withdraw: Oui, retirer ma demande
choice_keep: Non, la maintenir
choice_take_back: Retirer ma demande de remboursement
choice_contract: Renoncer au contrat ici
choice_confirm_contract: Confirmer la rétractation
choice_unmatched: Me rétracter quand même
choice_name: Modifier mon nom
choice_no_email: Sans e-mail, je l'enregistre ici
choice_yes: Oui, envoyer
choice_change: Modifier
choice_money: Un remboursement
choice_goods: Un remplacement ou un échange
choice_goods_instead: Plutôt un échange
choice_money_instead: Plutôt un remboursement
choice_credit_instead: Plutôt un avoir
choice_choose_again: Choisir autre chose
choice_never_mind: Abandonner
choice_fact_yes: Oui
choice_fact_no: Non
choice_not_sure: Je ne sais pas
choice_no_photo: Continuer sans photo
choice_all: Tous les articles
choice_accept_refund: Accepter {amount}
choice_accept_replacement: Accepter le remplacement
choice_accept_exchange: Accepter l'échange
choice_accept_repair: Accepter la réparation
choice_decline: Refuser l'offre
choice_is_tracking: Oui, c'est le numéro de suivi
choice_not_tracking: Non, c'est autre chose
choice_contest: Faire réexaminer par un conseiller
choice_change_order: Modifier la commande
choice_change_instead: Plutôt modifier la commande
choice_add_the_rest: Ajouter le reste du lot
choice_gift: Je l'ai reçu en cadeau
choice_bought_it: Je l'ai acheté moi-même
choice_gift_credit: Un avoir
choice_gift_exchange: Un échange
choice_no_mail: Sans e-mail, répondez-moi ici
choice_rate_good: "Mon avis : bien"
choice_rate_bad: "Mon avis : pas bien"

reason_damaged: Article arrivé endommagé
reason_defective: Il ne fonctionne pas
reason_wrong_item: J'ai reçu le mauvais article
reason_not_as_described: Non conforme à la description
reason_size_fit: La taille ne convient pas
reason_too_small: Trop petit
reason_too_big: Trop grand
reason_not_received: Je ne l'ai jamais reçu
reason_late: Il est arrivé trop tard
reason_changed_mind: J'ai changé d'avis
reason_duplicate_charge: On m'a débité deux fois
reason_other: Autre motif

status: "Demande {case_id} pour la commande {order_id} : {status}"
status_of_cancellation: "Votre annulation {case_id} pour la commande {order_id} : {status}"
status_working: nous l'examinons, et je vous donnerai la décision ici.
status_needs_policy: elle attend la décision de notre équipe, qui arrive en général {reply_time}.
status_needs_review: elle attend la décision de notre équipe, qui arrive en général {reply_time}.
status_needs_customer: "notre équipe attend votre réponse à sa question : {text}"
status_needs_return: elle est acceptée. Merci de nous retourner les articles ; nous remboursons dès leur réception.
status_needs_return_by_law: elle est acceptée. Merci de nous retourner les articles ; nous remboursons dès que nous avons soit les articles, soit la preuve de leur expédition.
status_paying: elle est acceptée, et le remboursement est en cours. Je vous préviendrai ici une fois qu'il sera effectué.
status_needs_payment: elle est acceptée, et notre équipe prépare le remboursement. Je vous préviendrai ici une fois qu'il sera effectué.
status_refunded: nous avons remboursé {amount}. La somme peut mettre quelques jours ouvrés à apparaître.
status_refunded_cancelled: elle est confirmée, et nous avons remboursé {amount}. La somme peut mettre quelques jours ouvrés à apparaître.
status_rejected: elle a été refusée. Si vous n'êtes pas d'accord, dites-le-moi et un conseiller la réexaminera.
status_declined: elle a été refusée.
status_resolved: elle a été réglée{how}.
status_withdrawn: elle a été retirée, et rien n'a été remboursé.
status_on_its_way: elle est acceptée, et nous avons votre numéro de suivi, {number}. Notre équipe n'a pas encore enregistré l'arrivée des articles ; nous rembourserons ensuite.
status_on_its_way_by_law: elle est acceptée, et nous avons votre numéro de suivi, {number}. Nous remboursons dès qu'il atteste l'expédition, ou dès l'arrivée des articles si elle a lieu avant.
status_goods_back: votre retour est arrivé, et notre équipe l'examine avant tout remboursement. Je vous donnerai le résultat ici.
status_offer_accepted: vous avez accepté notre offre, et notre équipe s'en occupe. Je vous préviendrai ici quand ce sera fait.
status_expired_answer: elle a été clôturée, faute de réponse à notre question dans le délai. Si elle est toujours d'actualité, demandez un conseiller, qui pourra la rouvrir.
status_expired_goods: elle a été clôturée sans remboursement, car les articles ne nous sont pas parvenus à temps. Si vous les avez expédiés, demandez un conseiller, qui pourra la rouvrir.
status_cancelled: l'annulation demandée est faite, sans rien à payer ni à rembourser.
status_pays: elle est acceptée. Le versement se fera{when}.
status_credited: vous avez reçu {amount} sous forme d'avoir.
status_exchange_waits: "elle est acceptée. Nous vous enverrons ceci{when} :\n{new_items}"
status_exchange_under_way: "elle est acceptée, et nous préparons ceci. Je vous préviendrai ici une fois l'envoi fait.\n{new_items}"
status_exchange_sent: "vos nouveaux articles sont partis en expédition :\n{new_items}"
status_goods_back_exchange: votre retour est arrivé, et notre équipe l'examine avant tout envoi. Je vous donnerai le résultat ici.
difference_paid: Nous vous avons rendu la différence de {amount}.
goods_awaited: Nous n'avons pas encore de trace de votre retour.
goods_tracked: Nous avons le numéro de suivi de votre retour, {number}. Notre équipe n'a pas encore enregistré son arrivée.
goods_in_transit: Le transporteur a scanné votre retour le {day}. Il est en route vers nous.
goods_delivered: Le transporteur a livré votre retour le {day}. Notre équipe ne l'a pas encore vérifié.
goods_checked_in: Nous avons reçu et vérifié votre retour.

step_order_found: Commande retrouvée
step_policy_found: Conditions de remboursement vérifiées
step_policy_missing: Équipe consultée sur les conditions applicables
step_amount_worked_out: Montant calculé selon nos conditions
step_with_staff: Demande transmise à notre équipe pour décision

notice_question: "Notre équipe a une question sur votre demande {case_id} :\n\n{text}"
notice_send_it_back: "Votre remboursement de {amount} pour la commande {order_id} est accepté. Nous le verserons dès que ces articles nous seront revenus :\n{items}"
notice_send_it_back_by_law: "Votre remboursement de {amount} pour la commande {order_id} est accepté. Nous le verserons dès que nous aurons soit ces articles, soit la preuve de leur expédition :\n{items}"
because_empty: Un colis est arrivé, mais les articles n'y étaient pas.
because_short: Nous avons reçu moins d'articles que prévu.
because_worse: Les articles sont revenus en moins bon état que prévu.
because_late: Les articles sont revenus après la date limite.
because_shipped: Votre commande était déjà expédiée et ne peut donc plus être annulée. Nous traiterons votre demande comme un retour.
because_not_shipped: Votre commande n'a finalement pas été expédiée. Nous traiterons donc votre demande comme une annulation.
because_more_back: Un autre colis de votre retour est arrivé.
because_corrected: Nous avons corrigé l'enregistrement de votre retour.
because_some_back: Une partie de votre retour nous est déjà parvenue.
because_not_as_accepted: Notre équipe a modifié les termes de l'offre que vous aviez acceptée.
ground_on_its_way: Le colis est toujours en route. Il sera considéré comme en retard à partir du {day}.
ground_too_late: Le dernier jour pour demander le remboursement de cet article était le {day}.
ground_not_refundable: Cet article ne peut pas être retourné contre remboursement.
ground_nothing_paid: Rien n'a été payé pour cette commande, il n'y a donc rien à rembourser.
ground_all_refunded: Tout ce qui a été payé pour cette commande est remboursé ou en cours de remboursement.
ground_all_used: Tout ce qui a été payé pour cette commande est remboursé ou a servi à régler les articles envoyés en échange.
ground_nothing_back: Il n'y a rien à rembourser.
no_reason: Notre équipe a pris cette décision après examen. Pour en connaître la raison, ou si vous n'êtes pas d'accord, demandez un conseiller.
notice_approved: Votre remboursement de {amount} pour la commande {order_id} est accepté. Je vous préviendrai ici une fois qu'il sera effectué.
notice_back_in_review: Notre équipe doit réexaminer votre demande {case_id} avant tout remboursement. Je vous donnerai le résultat ici.
notice_refunded: Pour la commande {order_id}, nous avons remboursé {shares}. La somme peut mettre quelques jours ouvrés à apparaître.
notice_refunded_cancelled: Votre annulation pour la commande {order_id} est confirmée. Nous avons remboursé {shares}. La somme peut mettre quelques jours ouvrés à apparaître.
notice_payout_failed: Sur votre remboursement pour la commande {order_id}, la somme de {amount} ne vous est finalement pas parvenue. Toutes nos excuses. Notre équipe est prévenue et va y remédier.
notice_rejected: Nous ne pouvons malheureusement pas accepter votre demande de remboursement {case_id} pour la commande {order_id}. {text}
notice_partly_refused: "Votre demande {case_id} pour la commande {order_id} n'est acceptée qu'en partie. Nous ne pouvons malheureusement pas reprendre :\n{items}\n\n{text}"
decided_automatically: Cette décision a été prise automatiquement, selon nos conditions. Pour qu'une personne l'examine, choisissez ou écrivez « {button} » dans le chat.
notice_resolved: Votre demande {case_id} pour la commande {order_id} a été réglée{how}. {reference}
notice_withdrawn: Votre demande {case_id} pour la commande {order_id} a été retirée. Elle est clôturée, sans remboursement.
notice_withdrawal_received: "{shop} a bien reçu votre rétractation du contrat, soumise le {day} à {time}. Merci de conserver cet accusé de réception.\n\n{statement}"
notice_cancelled: Nous avons procédé à l'annulation demandée sur la commande {order_id} (demande {case_id}). Il n'y a rien à payer, ni à rembourser. {reference}
notice_offer: "Notre équipe vous fait une offre pour votre demande {case_id} sur la commande {order_id} : {terms}."
notice_offer_accepted: Vous avez accepté notre offre de régler la demande {case_id}{how}. Notre équipe s'en occupe, et je vous préviendrai ici quand ce sera fait.
notice_offer_declined: Vous avez refusé l'offre. Votre demande {case_id} revient à notre équipe, qui se prononce en général {reply_time}.
notice_offer_expired: Notre offre pour votre demande {case_id} a expiré. La demande elle-même reste ouverte, et notre équipe va la réexaminer.
notice_offer_withdrawn: Notre équipe a retiré son offre précédente pour votre demande {case_id}. La demande elle-même reste ouverte.
notice_question_withdrawn: Notre équipe n'a plus besoin de réponse à sa question sur votre demande {case_id}. Je vous donnerai le résultat ici.
notice_refund_instead: Votre demande {case_id} ne sera finalement pas réglée{how}. Notre équipe va étudier un remboursement à la place, et je vous donnerai le résultat ici.
notice_reminder_answer: "Rappel : notre équipe attend votre réponse au sujet de la demande {case_id} pour la commande {order_id}. Merci de répondre au plus tard le {day}, sans quoi la demande sera clôturée."
notice_reminder_offer: "Rappel : notre offre pour votre demande {case_id} sur la commande {order_id} est valable jusqu'au {day} inclus. Pour la revoir, demandez-moi l'offre."
notice_reminder_goods: "Rappel : nous attendons les articles de la demande {case_id} pour la commande {order_id}. Si vous les avez expédiés, merci de m'indiquer le numéro de suivi dans le chat. Si nous n'avons ni les articles ni ce numéro le {day}, la demande sera clôturée."
notice_expired_answer: Nous avons clôturé votre demande {case_id} pour la commande {order_id}, faute de réponse à notre question dans le délai. Si elle est toujours d'actualité, demandez un conseiller, qui pourra la rouvrir.
notice_expired_goods: Nous avons clôturé sans remboursement votre demande {case_id} pour la commande {order_id}, car les articles ne nous sont pas parvenus à temps. Si vous les avez expédiés, demandez un conseiller, qui pourra la rouvrir.
notice_reopened: Notre équipe a rouvert votre demande {earlier} pour la commande {order_id}. Elle porte désormais le numéro {case_id}, et garde la date de votre première demande.
notice_received: Nous avons bien reçu votre demande {case_id} pour la commande {order_id}. Notre équipe se prononcera, en général {reply_time}.
notice_unconfirmed: Nous n'avons malheureusement pas pu rattacher votre demande {case_id} à une commande. Merci de vérifier vos informations et de la renouveler.
notice_send_it_back_early: Votre remboursement de {amount} pour la commande {order_id} est accepté. Nous le verserons{when}.
notice_send_it_back_exchange: "Votre demande {case_id} pour la commande {order_id} est acceptée. Nous vous enverrons ceci{when} :\n{new_items}"
notice_exchange_approved: "Pour votre demande {case_id} sur la commande {order_id}, nous préparons ceci. Je vous préviendrai ici une fois l'envoi fait.\n{new_items}"
notice_exchange_sent: "Vos nouveaux articles pour la commande {order_id} (demande {case_id}) sont partis en expédition :\n{new_items}"
notice_sold_out: "Nous sommes désolés, votre choix pour la demande {case_id} sur la commande {order_id} est épuisé :\n{new_items}\n\nVous pouvez choisir à nouveau, ou demander un remboursement ou un avoir. Sans réponse de votre part le {day}, notre équipe étudiera un remboursement."
notice_choice_received: Merci. Vous souhaitez que la demande {case_id} soit réglée{how}. Je vous donnerai la décision ici.
notice_choice_expired: Nous n'avons pas reçu de nouveau choix pour votre demande {case_id} sur la commande {order_id}. Notre équipe va donc étudier un remboursement, et je vous donnerai le résultat ici.
notice_reminder_choice: "Rappel : votre choix pour la demande {case_id} sur la commande {order_id} est épuisé. Merci de choisir à nouveau au plus tard le {day}, sinon notre équipe étudiera un remboursement."
notice_reminder_label: "Rappel : nous attendons les articles de la demande {case_id} pour la commande {order_id}. Merci de les expédier avec votre étiquette au plus tard le {day}, sinon la demande sera clôturée."
notice_reminder_given: "Rappel : nous attendons toujours les articles de la demande {case_id} pour la commande {order_id}. Merci de les retourner au plus tard le {day}."
notice_label_ready: Votre étiquette de retour prépayée pour la demande {case_id} sur la commande {order_id} est prête. Imprimez-la et collez-la sur le colis.
notice_label_failed: Nous n'avons malheureusement pas pu obtenir d'étiquette prépayée pour votre demande {case_id}. Notre équipe est prévenue. Si vous payez l'envoi vous-même, gardez le justificatif.
notice_label_voided: Une étiquette de retour inutilisée pour votre demande {case_id} a été annulée. Merci de ne plus l'utiliser.
notice_return_in_transit: Le transporteur a pris en charge votre retour pour la demande {case_id}. Il est en route vers nous.
notice_return_delivered: Le transporteur a livré votre retour pour la demande {case_id}. Notre équipe va le vérifier.
notice_return_checked_in: Nous avons reçu et vérifié votre retour pour la demande {case_id}. Merci.
notice_return_waived: Vous n'avez plus rien à retourner pour la demande {case_id} sur la commande {order_id}.
notice_difference_returns: Pour la demande {case_id}, vous avez payé {amount} qui ne sont plus dus. Notre équipe vous les rendra séparément.
notice_credited: Pour la commande {order_id}, vous avez reçu {amount} sous forme d'avoir.
notice_refunded_exchange: "Nous avons remboursé la différence de prix pour la commande {order_id} : {shares}. La somme peut mettre quelques jours ouvrés à apparaître."
notice_rejected_exchange: Nous ne pouvons malheureusement pas envoyer de nouveaux articles pour votre demande {case_id} sur la commande {order_id}. {text}
notice_back_in_review_exchange: Notre équipe doit réexaminer votre demande {case_id} avant tout envoi. Je vous donnerai le résultat ici.
notice_gift_opened: Notre équipe a retrouvé la commande de votre cadeau et a ouvert la demande {case_id}. Je vous donnerai la décision ici.
notice_sold_out_gift: "Nous sommes désolés, votre choix pour la demande {case_id} est épuisé :\n{new_items}\n\nVous pouvez choisir à nouveau ou demander un avoir. Sans réponse de votre part le {day}, notre équipe étudiera un avoir."
notice_reminder_choice_gift: "Rappel : votre choix pour la demande {case_id} est épuisé. Merci de choisir à nouveau au plus tard le {day}, sinon notre équipe étudiera un avoir."
notice_choice_expired_gift: Nous n'avons pas reçu de nouveau choix pour votre demande {case_id}. Notre équipe va donc étudier un avoir, et je vous donnerai le résultat ici.
notice_refund_instead_gift: Votre demande {case_id} ne sera finalement pas réglée{how}. Notre équipe va étudier un avoir à la place, et je vous donnerai le résultat ici.
reference: "Référence : {reference}."
sandbox: (Il s'agissait de la banque de test, aucun argent réel n'a été versé.)
and: " et "

mail_subject_received: "{shop} : nous avons reçu votre demande {case_id}"
mail_subject_withdrawal_received: "{shop} : accusé de réception de votre rétractation"
mail_subject_question: "{shop} : une question sur votre demande {case_id}"
mail_subject_offer: "{shop} : une offre pour votre demande {case_id}"
mail_subject_send_it_back: "{shop} : merci de retourner les articles de la demande {case_id}"
mail_subject_reminder: "{shop} : rappel concernant votre demande {case_id}"
mail_subject_label_ready: "{shop} : votre étiquette de retour pour la demande {case_id}"
mail_subject_sold_out: "{shop} : merci de choisir à nouveau pour la demande {case_id}"
mail_subject_news: "{shop} : du nouveau pour votre demande {case_id}"
mail_subject_staff: "{shop} : une réponse de notre équipe"
mail_subject_link: "{shop} : votre lien pour choisir une commande"
mail_footer: "Pour répondre ou suivre votre demande, merci d'utiliser notre chat plutôt que de répondre à cet e-mail :\n{url}\n\n{shop}"
mail_gift: Pour retrouver votre demande dans un nouveau chat, écrivez son numéro, {case_id}, et cette adresse e-mail.
mail_link: "Ouvrez ce lien pour choisir votre commande :\n{url}\n\nIl ne sert qu'une fois et reste valable {minutes} minutes. Toute personne qui l'ouvre peut voir vos commandes, ne le transmettez donc pas. Si vous ne l'avez pas demandé, vous pouvez ignorer cet e-mail.\n\n{shop}"
link_page: Continuez avec l'adresse {email} pour choisir votre commande.
link_button: Voir mes commandes
link_spent: Ce lien a déjà servi ou a expiré. Vous pouvez en demander un nouveau dans le chat.
link_spent_button: Aller au chat
cookie_refused: Votre navigateur bloque le cookie dont ce chat a besoin. Ouvrez le chat dans un nouvel onglet. Si ce message s'y affiche aussi, autorisez les cookies pour ce site.
cookie_refused_button: Ouvrir le chat dans un nouvel onglet

mail_subject_answer: "{shop} : votre e-mail"
mail_open_case: Ouvrir ma demande
mail_choices: "Vous pouvez répondre :"
mail_reference: "Référence : {reference}"
mail_unconfirmed: Ceci est une réponse automatique à un e-mail envoyé en votre nom. Si vous ne nous avez pas écrit, vous pouvez l'ignorer.
mail_questions: Merci de répondre à ces questions en un seul e-mail, avec leur numéro.
mail_ask_items: De quels articles s'agit-il, et en quelle quantité ?
mail_ask_reason: Quel est le problème, ou pourquoi souhaitez-vous faire un retour ?
mail_ask_remedy: Souhaitez-vous un remboursement, ou plutôt un remplacement ou un échange ? Pour un échange, merci d'indiquer la taille ou la couleur.
mail_ask_variant: Quelle taille ou quelle couleur souhaitez-vous à la place ?
mail_ask_photo: Merci de joindre une photo qui montre le problème, ou de me dire que ce n'est pas possible.
mail_ask_photo_if: Si l'article présente un problème, merci de joindre une photo qui le montre.
mail_ask_gift: Si ce n'est pas déjà fait, merci de nous indiquer le numéro de commande du bon de livraison ou le nom de la personne qui vous l'a offert, l'article et votre choix. Pour un échange, ajoutez l'article souhaité et votre adresse postale.
mail_not_found: Je ne trouve pas cette commande parmi celles passées avec cette adresse e-mail. Merci de vérifier le numéro. Si vous avez commandé avec une autre adresse, écrivez-nous depuis celle-ci, ou utilisez notre chat.
mail_confirm: "Nous avons reçu cet e-mail en votre nom :\n\n« {text} »\n\nN'importe qui a pu l'envoyer, je n'ai donc encore rien fait. Vient-il bien de vous ?"
mail_disowned: Merci. Je n'y ai donné aucune suite.
mail_moved_on: Je ne sais pas avec certitude à quelle question vous répondez, je n'ai donc rien changé. Voici celle qui est en attente.
mail_files_left: Je ne peux prendre que dix photos par e-mail. Vos autres pièces jointes restent dans notre boîte, pour notre équipe.
choice_was_me: Oui, c'est bien moi
choice_was_not_me: Non, ce n'est pas moi
case_link_spent: Ce lien n'est plus valable. Dans le chat, votre numéro de commande et votre adresse e-mail mènent à votre demande.

by_mail_mail_footer: "Vous pouvez répondre à cet e-mail, y compris pour demander un conseiller. Ou utiliser notre chat :\n{url}\n\n{shop}"
by_mail_ask_tracking: Une fois le colis expédié, merci de répondre avec son numéro de suivi.
by_mail_ask_yes_again: Pour en être sûr, dois-je envoyer la demande exactement comme dans mon dernier e-mail ?
by_mail_ask_photo: Merci de répondre avec une photo de {titles} qui montre le problème. Si ce n'est pas possible, vous pouvez continuer sans.
by_mail_photo_kept: Merci pour la photo.
by_mail_handed_over: J'ai transmis votre e-mail à notre équipe. Un conseiller vous écrira, en général {reply_time}.
by_mail_answer_follows: Un conseiller vous écrira.
by_mail_receipt_by_mail: "Accusé de réception : par e-mail à {email}"
by_mail_decided_automatically: Cette décision a été prise automatiquement, selon nos conditions. Pour qu'une personne l'examine, répondez « {button} ».
by_mail_notice_reminder_goods: "Rappel : nous attendons les articles de la demande {case_id} pour la commande {order_id}. Si vous les avez expédiés, merci de répondre avec le numéro de suivi. Si nous n'avons ni les articles ni ce numéro le {day}, la demande sera clôturée."

share_card: "{amount} sur votre carte"
share_paypal: "{amount} sur votre compte PayPal"
share_bank: "{amount} sur votre compte bancaire"
share_gift_card: "{amount} sur votre carte cadeau"
share_store_credit: "{amount} sous forme d'avoir"
share_cash: "{amount}"
share_other: "{amount}"

how_replacement: " par un remplacement"
how_exchange: " par un échange"
how_repair: " par une réparation"
how_cancelled: " par une annulation"
how_refund: " par un remboursement"
how_store_credit: " par un avoir"
how_other: ""

carried_over: Ceci provient du chat où vous aviez commencé. Si vous ne l'avez pas rédigé, écrivez « j'abandonne » et je le supprimerai.

# The chat page's own labels. Some are only read out by a screen reader.
page_title: Remboursements
page_launcher: Retours et remboursements
page_close: Fermer le chat
page_unread: Nouvelle réponse
page_unavailable: Le chat ne peut pas s'ouvrir pour le moment. Merci de réessayer dans un instant.
page_close_photo: Fermer la photo
page_desk: Service des remboursements
page_write: Écrivez un message
page_send: Envoyer le message
page_attach: Joindre des photos
page_remove_photo: Retirer la photo
page_cancel_upload: Annuler l'envoi
page_upload_cancelled: "Envoi annulé :"
page_upload_failed: Cette photo n'est pas arrivée. Vérifiez votre connexion et joignez-la à nouveau.
page_upload_too_much: C'est trop pour un seul envoi. Choisissez moins de photos, ou des photos plus légères.
page_reload: Merci de recharger la page et de réessayer.
page_offline: Le serveur est injoignable. Nous continuons d'essayer.
page_to_the_end: Aller au dernier message
page_notifications: Notifications
page_theme: Changer les couleurs
page_theme_light: Clair
page_theme_dark: Sombre
page_theme_system: Comme sur mon appareil
page_waiting: Pas encore envoyé. Nous continuons d'essayer.
page_not_sent: Non envoyé.
page_too_late: Non envoyé, car la connexion a été coupée trop longtemps.
page_moved_on: Non envoyé, car la conversation a avancé. Merci de lire d'abord le dernier message.
page_with_photos: "Photos jointes :"
page_send_again: Renvoyer
page_discard: Supprimer
slip_title: Bon de retour
slip_how: Glissez ce bon dans le colis. Il ne vaut pas affranchissement.
slip_items: Articles à retourner
slip_address: Adresse de retour
slip_no_address: Merci de nous demander dans le chat où envoyer le colis.
slip_print: Imprimer
slip_sample: "SPÉCIMEN : non valable pour un envoi"
slip_sample_note: Cette étiquette provient d'un système de test. Aucun transporteur ne l'acceptera.
slip_on_hold: Nous réexaminons cette demande. Merci de ne rien envoyer avant d'avoir de nos nouvelles.
slip_over: Nous n'attendons plus de colis pour cette demande. Merci de ne pas utiliser ce bon. Vous pouvez nous écrire dans le chat.
slip_unknown: Nous ne trouvons pas ce bon de retour. Merci de vérifier le lien ou de nous écrire dans le chat.
