# All that a customer is told. Values in braces come from stored state. Before an approval, nothing may read as a promise.
locale: de_DE
reply_time: innerhalb eines Werktags
welcome: Guten Tag! Ich helfe Ihnen bei einer Erstattung oder Stornierung und sage Ihnen, wo Ihre Bestellung ist. Schreiben Sie mir, was passiert ist, am besten mit Ihrer Bestellnummer.
help: Ich helfe Ihnen bei einer Erstattung oder Stornierung und sage Ihnen, wo Ihre Bestellung oder Ihr Geld bleibt. Was ist passiert, und um welche Bestellung geht es?
off_topic: Ich kann leider nur bei Bestellungen, Rückgaben und Erstattungen helfen. Worum davon geht es?
not_understood: Das habe ich leider nicht verstanden.
sorry: Der Ärger tut mir leid. Sie können jederzeit mit jemandem aus unserem Team sprechen.
upset: Es tut mir leid, dass das schiefgegangen ist. Schreiben Sie mir, was bei welcher Bestellung passiert ist, oder fragen Sie nach einem Mitarbeiter.
language_changed: Gern.
language_missing: In dieser Sprache gibt es den Chat dieses Shops leider nicht.
why_details: Ich brauche die Angabe, um Ihre Bestellung zu finden und zu prüfen, dass es Ihre ist.
amount_in_summary: Bevor etwas gesendet wird, sehen Sie in der Zusammenfassung, was unsere Bedingungen vorsehen. Die Entscheidung trifft unser Team.
not_sent_yet: Diese Anfrage ist noch nicht gesendet. Danach entscheidet unser Team meist {reply_time}.
next_order: Nun zu Bestellung {order_id}.
thanks: Gern geschehen.
too_long: Diese Nachricht ist zu lang für mich. Bitte bleiben Sie unter {limit} Zeichen.
too_fast: Das sind viele Nachrichten auf einmal. Bitte warten Sie eine Minute und versuchen Sie es dann erneut.
trouble: Bei uns ist leider ein Fehler aufgetreten, und Ihre Nachricht wurde vielleicht nicht gespeichert. Wenn keine Antwort kommt, senden Sie sie bitte gleich noch einmal.
away: Der Chat ist gerade leider nicht verfügbar. Bitte lassen Sie diese Seite geöffnet oder kommen Sie in ein paar Minuten wieder.

ask_order: Wie lautet Ihre Bestellnummer? Sie steht in Ihrer Bestellbestätigung.
ask_proof: Welche E-Mail-Adresse haben Sie bei Bestellung {order_id} angegeben? Falls keine, genügt Ihre Telefonnummer oder Postleitzahl.
ask_case_proof: Welche E-Mail-Adresse haben Sie bei der Bestellung zu Anfrage {case_id} angegeben? Falls keine, genügt Ihre Telefonnummer oder Postleitzahl.
not_found: Zu dieser Nummer und diesen Angaben finde ich keine Bestellung. Bitte prüfen Sie beides und senden Sie mir die berichtigte Angabe.
broken_email: Diese E-Mail-Adresse scheint unvollständig zu sein. Bitte senden Sie sie noch einmal, in der Form name@example.com.
too_many_guesses: Das waren vorerst zu viele Versuche. Bitte versuchen Sie es in einer Stunde erneut oder wenden Sie sich direkt an den Shop.
ask_email: Kein Problem. Mit welcher E-Mail-Adresse haben Sie bestellt? Ich schicke Ihnen einen Link, über den Sie Ihre Bestellung auswählen können.
link_sent: Wenn wir Bestellungen zu dieser Adresse haben, ist ein Link dorthin unterwegs. Öffnen Sie ihn, um Ihre Bestellung auszuwählen.
no_number: Ohne die Nummer finde ich die Bestellung nicht, unser Team aber schon. Soll ich Ihr Anliegen weitergeben?
signed_in: Sie sind als {email} angemeldet.
ask_own_order: Um welche Bestellung geht es?
no_orders: Zu dieser Adresse finde ich keine Bestellungen.
own_order: "{order_id} · {titles} · {day} · {amount}"
ask_amount: Wie viel wurde Ihnen zu viel berechnet?
bad_amount: Der Betrag muss über null liegen und darf höchstens {amount} sein. So viel ist von Ihrer Zahlung noch übrig.
no_shipping: Bei Bestellung {order_id} gibt es keine Versandkosten mehr zu erstatten.
ask_items: Um welchen Artikel geht es? Sie können auch mehrere nennen.
ask_which: Welchen Artikel meinen Sie?
ask_bundle: Um welche davon geht es?
one_at_a_time: Gehen wir sie einzeln durch. Jetzt geht es um {titles}.
ask_likely_item: Meinen Sie {title}?
ask_quantity: Um wie viele der {count} × {title} geht es?
ask_reason: Was ist der Grund?
ask_closest_reason: Danke. Was davon trifft es am ehesten?
ask_remedy: Möchten Sie Ihr Geld zurück oder lieber Ersatz oder einen Umtausch?
ask_variant: Was möchten Sie statt {title}? Wählen Sie aus, oder nennen Sie mir Größe oder Farbe.
variant_for_all: Ihre Wahl gilt für alle {count}. Für verschiedene Varianten stellen Sie bitte je eine Anfrage.
variant_sold_out: "Leider ausverkauft: {titles}."
variant_unknown: In dieser Größe oder Farbe gibt es den Artikel leider nicht.
variant_even: "{title}"
variant_dearer: "{title} · {amount} mehr"
variant_cheaper: "{title} · {amount} weniger"
nothing_in_stock: Leider haben wir nichts auf Lager, das wir statt {title} senden könnten. Sie können stattdessen um eine Erstattung bitten.
no_exchange: Unsere Bedingungen sehen dafür keinen Umtausch vor, aber eine Erstattung. {ground}
choice_over: Anfrage {case_id} wartet nicht mehr auf eine Wahl. Ich habe daher nichts geändert.
ask_likely_reason: Ist „{reason}“ der richtige Grund? Falls nicht, wählen Sie bitte einen anderen.
ask_fact: "Eine Frage zu {titles}: {question}"
ask_fact_again: "Nur zur Sicherheit: Heißt das ja? {question}"
ask_yes_again: Nur zur Sicherheit, soll ich sie genau wie oben senden?
answer_given: "{question} {answer}"
ask_photo: Bitte hängen Sie ein Foto von {titles} an, auf dem das Problem zu sehen ist. Wenn das nicht möglich ist, geht es auch ohne weiter.
photo: Foto
photo_kept: Danke. Ich füge das Ihrer Anfrage hinzu.
photo_added: Danke. Ich habe das für unser Team zu Ihrer Anfrage {case_id} hinzugefügt.
photos_full: Eine Anfrage kann höchstens {limit} Fotos enthalten, deshalb konnte ich nicht alle hinzufügen.
photos_lost: Nicht alle Fotos sind angekommen. Bitte hängen Sie die fehlenden noch einmal an, höchstens {limit} auf einmal.
photo_unreadable: Diese Datei kann ich nicht als Foto öffnen. Bitte senden Sie ein Bild im Format JPEG, HEIC, PNG oder WebP.
photo_too_large: Diese Datei ist zu groß. Bitte senden Sie ein Foto mit höchstens {megabytes} MB.
photo_too_many_pixels: Dieses Bild ist zu groß. Bitte senden Sie eines mit höchstens {megapixels} Megapixeln.
photo_too_fast: Das waren vorerst zu viele Fotos. Bitte versuchen Sie es später erneut.
nothing_left: Alles aus Bestellung {order_id} wurde bereits erstattet oder anders geregelt.
item_settled: Dieser Artikel aus Bestellung {order_id} wurde bereits erstattet oder anders geregelt.
still_wrong: Wenn noch etwas nicht stimmt, etwa mit einer Ersatzlieferung, hilft Ihnen jemand aus unserem Team.
already_open: Das ist bereits Teil Ihrer Anfrage {case_id}.
needs_a_person: Dafür kann ich hier keine Anfrage aufnehmen. Jemand aus unserem Team hilft Ihnen weiter.
to_change_it: Wenn Sie etwas anderes möchten, nehmen Sie diese Anfrage zurück und stellen Sie eine neue, oder sprechen Sie mit unserem Team.
cannot_open: An der Bestellung hat sich gerade etwas geändert, deshalb habe ich die Anfrage nicht gesendet. Gehen wir sie noch einmal durch.

confirm: "Hier ist Ihre Anfrage zu Bestellung {order_id}:\n{items}\nGrund: {reason}\n\n{outlook}\n\nSoll ich sie an unser Team senden?"
item_shipping: • Die Versandkosten, {amount}
item_price: "• Zu viel berechnet: {amount}"
confirm_adjustment: "Hier ist Ihre Anfrage zu Bestellung {order_id}:\n{items}\n\nSie behalten die Ware, und unser Team entscheidet.\n\nSoll ich die Anfrage an unser Team senden?"
outlook_replacement: Sie wünschen Ersatz oder einen Umtausch, kein Geld. Unser Team entscheidet, ob das möglich ist.
outlook_nothing: Bei dieser Bestellung sehe ich keine Zahlung mehr, die sich erstatten ließe. Sie können trotzdem anfragen, dann sieht es sich jemand an.
outlook_unpaid: Diese Bestellung ist noch nicht bezahlt, daher gibt es nichts zu erstatten. Unser Team kann sie für Sie stornieren.
item: "• {quantity} × {title}"
item_paid: "• {quantity} × {title}, bezahlt: {amount}"
outlook_eligible: Wenn unser Team zustimmt, würden Sie {amount} zurückerhalten.
outlook_fee: Eine Gebühr von {amount} ist dabei schon abgezogen.
outlook_shipping: Darin sind {amount} Versandkosten enthalten.
outlook_shipping_once: Die Versandkosten werden nur einmal erstattet und sind schon in Ihrer Anfrage {case_id} enthalten.
outlook_partly: "Nicht enthalten ist {title}, da unsere Bedingungen dafür wohl keine Erstattung vorsehen: {ground}"
outlook_return: Sie müssten die Ware zuerst zurücksenden.
outlook_return_early: Sie müssten die Ware zurücksenden. Wir zahlen dann{when}.
outlook_return_too: Ihre bisherige Ware müssten Sie zurücksenden.
outlook_label: Sie bekämen ein kostenloses Rücksendeetikett.
outlook_label_fee: Sie bekämen ein Rücksendeetikett. Die Gebühr von {amount} dafür ist schon abgezogen.
in_its_place: "Stattdessen:"
outlook_exchange: Wenn unser Team zustimmt, senden wir die neue Ware{when}.
outlook_even: Es fällt kein Aufpreis an.
outlook_due: "Vor dem Versand wäre ein Aufpreis von {amount} zu zahlen. Es wird nichts automatisch abgebucht: Unser Team würde sich dazu bei Ihnen melden."
outlook_difference: Außerdem bekämen Sie den Preisunterschied von {amount} zurück.
outlook_bonus: Ein Bonus von {amount} für den Umtausch ist schon angerechnet.
outlook_credit: Sie wünschen Shop-Guthaben, keine Auszahlung.
or_money: Sie können stattdessen auch um die Auszahlung von {amount} bitten.
or_credit: Sie können stattdessen auch {amount} als Shop-Guthaben wählen, mit einem Bonus von {bonus} darin.
or_goods: Auch ein Umtausch ist möglich.
in_stock: "Auf Lager: {titles}."
outlook_cancellation: Die Ware ist noch nicht versandt, es wäre also eine Stornierung.
outlook_may_have_shipped: Die Ware ist vielleicht schon versandt. Unser Team prüft, ob eine Stornierung möglich ist oder eine Rückgabe nötig wäre, und ermittelt den Betrag.
outlook_shipped: Diese Bestellung ist ganz oder teilweise versandt. Es wäre also eine Erstattungsanfrage und keine Stornierung.
outlook_cancelled: Diese Bestellung wurde bereits storniert.
outlook_ineligible: "Unsere Bedingungen sehen dafür wohl keine Erstattung vor. {ground} Sie können trotzdem anfragen, dann entscheidet jemand aus unserem Team."
outlook_refused: Unsere Bedingungen sehen das nicht vor. {ground} Wenn Sie die Anfrage senden, kann sie automatisch abgelehnt werden. Sie können sie dann von einem Menschen prüfen lassen. Ist die Ware mangelhaft, ändern Sie bitte zuerst den Grund.
outlook_bundle: "{titles} kann nur zusammen mit Folgendem zurückgehen:\n{items}"
outlook_on_its_way: Ihr Paket ist noch unterwegs und noch nicht überfällig. Wenn es bis zum {day} nicht da ist, melden Sie sich bitte an diesem Tag wieder. Sie können auch jetzt schon anfragen, dann sieht es sich jemand an.
outlook_partly_on_its_way: "{title} ist noch unterwegs und deshalb nicht mitgerechnet. Wenn der Artikel bis zum {day} nicht da ist, melden Sie sich bitte an diesem Tag wieder."
outlook_no_photo: Unsere Bedingungen verlangen ein Foto. Ohne Foto entscheidet jemand aus unserem Team. Sie können später noch eines nachreichen.
outlook_unknown: Den Betrag muss jemand aus unserem Team ermitteln.
outlook_legal_fault: Nach dem Gesetz steht Ihnen möglicherweise eine kostenlose Reparatur oder Ersatzlieferung zu, und wenn das fehlschlägt, Ihr Geld. Jemand aus unserem Team sieht sich das an.
outlook_legal_delivery: Ihre gesetzlichen Rechte bleiben bestehen, wenn ein Paket verloren geht oder sich verspätet. Unser Team fragt beim Paketdienst nach und entscheidet dann.
outlook_payment_check: Unser Team prüft die Zahlungen zu dieser Bestellung. Sie behalten die Ware.
all_credit: Die Erstattung erfolgt als Shop-Guthaben und wird nicht ausgezahlt.
part_credit: Von der Erstattung erhalten Sie {amount} als Shop-Guthaben, nicht als Auszahlung.
with_bonus: Darin ist ein Bonus von {amount} enthalten.
return_by: Die Ware muss bis zum {day} bei uns sein.
send_by: Bitte senden Sie die Ware bis zum {day} ab. Es zählt der Tag der Absendung, nicht der Tag, an dem sie bei uns ankommt.
ask_change: Es wurde noch nichts gesendet. Sagen Sie mir, was ich ändern soll, etwa den Artikel oder den Grund, oder schreiben Sie „abbrechen“.
dropped: Kein Problem, ich habe nichts gesendet.
rest_dropped: Kein Problem, ich habe nichts weiter gesendet.
submitted: Vielen Dank. Ihre Anfrage hat die Nummer {case_id}. Sie können diese Seite schließen; die Antwort finden Sie hier, wenn Sie wiederkommen.
answered: Danke, ich habe das an unser Team weitergegeben.
no_cases: Zu Bestellung {order_id} gibt es keine Erstattungsanfrage. Möchten Sie eine stellen? Schreiben Sie mir einfach, was passiert ist.

order_heading: "Bestellung {order_id} vom {day}:"
order_cancelled: Bestellung {order_id} wurde storniert, es wird also nichts versandt.
parcel_in_part: Ein Teil davon wurde vorab versandt. Das Folgende gilt für den Rest.
parcel_unpaid: Die Ware ist noch nicht bezahlt und wurde deshalb noch nicht versandt.
parcel_unshipped: Die Ware wurde noch nicht versandt.
parcel_on_its_way: Das Paket ist unterwegs.
parcel_overdue: Das Paket hätte inzwischen bei Ihnen sein sollen.
parcel_delivered: Das Paket ist als zugestellt gemeldet.
parcel_shipped_on: Es wurde am {day} versandt.
parcel_expected_on: Die Zustellung ist für den {day} vorgesehen.
parcel_was_expected_on: Die Zustellung war für den {day} vorgesehen.
parcel_delivered_on: Tag der Zustellung war der {day}.
parcel_come_back: Wenn es bis zum {day} nicht da ist, sagen Sie mir bitte Bescheid, dann nehme ich eine Verlustmeldung auf.
parcel_carrier: "Paketdienst: {carrier}"
parcel_number: "Sendungsnummer: {number}"
parcel_url: "Sendung verfolgen: {url}"
where_is_order: Daten zur Sendungsverfolgung habe ich nicht. Bitte sehen Sie in Ihrer Versandbestätigung nach.
ask_claim: Soll ich das Paket als verloren melden, falls es nicht angekommen ist?

ask_course: Laut meinen Daten ist diese Ware aus Bestellung {order_id} noch nicht versandt. Möchten Sie die Bestellung ändern oder stornieren? Falls Sie die Ware schon haben, hilft Ihnen unser Team.
change_passed_on: Ich habe das als dringend an unser Team weitergegeben, da Bestellung {order_id} noch auf den Versand wartet. Ich habe nichts geändert oder storniert und kann nicht versprechen, dass die Änderung rechtzeitig möglich ist.
change_beside_a_cancellation: Ihre Stornierungsanfrage {case_id} ist noch offen.
change_shipped: Bestellung {order_id} ist bereits versandt, für eine Änderung ist es daher vielleicht zu spät.
change_shipped_passed_on: Ich habe unser Team gefragt, was noch möglich ist.
change_is_an_exchange: Bestellung {order_id} ist bereits versandt, das wäre also ein Umtausch.
ask_new_address: Bitte schicken Sie mir die vollständige neue Adresse, ich gebe sie weiter.
ask_new_code: Bitte schicken Sie mir den Code, ich gebe ihn weiter.
ask_new_item: Falls noch nicht geschehen, schreiben Sie mir genau, was dazukommen soll. Ich gebe es weiter.
ask_new_variant: Bitte schreiben Sie mir, was Sie stattdessen möchten, etwa Größe oder Farbe. Ich gebe es weiter.
ask_new_other: Bitte schreiben Sie mir, was geändert werden soll. Ich gebe es weiter.

ask_giver: Haben Sie den Artikel geschenkt bekommen oder selbst gekauft?
gift_intro: Für ein Geschenk können Sie um Shop-Guthaben oder einen Umtausch bitten. Unser Team entscheidet, und wir sagen der schenkenden Person nichts davon.
ask_gift_order: Welche Bestellnummer steht auf dem Lieferschein oder Geschenkbeleg?
ask_gift_buyer: Dann sucht unser Team danach. Wie lautet der volle Name der Person, die es Ihnen geschenkt hat?
ask_gift_item: Um welchen Artikel geht es genau? Bitte nennen Sie den Namen und gegebenenfalls Größe oder Farbe.
ask_gift_item_and_reason: Um welchen Artikel geht es genau, und warum möchten Sie ihn zurückgeben?
ask_gift_remedy: Möchten Sie Shop-Guthaben oder einen Umtausch?
gift_no_money: Bei einem Geschenk kann ich unser Team nur um eines von beiden bitten.
ask_gift_wanted: Was möchten Sie stattdessen?
ask_gift_address: An welchen Namen und welche Anschrift soll die neue Ware gehen?
ask_gift_email: Wie lautet Ihre eigene E-Mail-Adresse? Unsere Antworten gehen dorthin, nennen Sie also bitte nicht die der schenkenden Person.
gift_passed_on: Vielen Dank. Ich habe das an unser Team weitergegeben, das die Bestellung sucht und entscheidet. Bitte behalten Sie das Geschenk, bis Sie von uns hören.
gift_no_goods: Leider können wir dafür keine andere Ware schicken. Sie können stattdessen um Shop-Guthaben bitten.

ask_rating: Wie war unser Service?
rate_good: Gut
rate_bad: Nicht gut
rated_good: Danke für Ihre Rückmeldung.
rated_bad: Danke für Ihre Rückmeldung, das tut mir leid. Wenn Sie möchten, können Sie mit jemandem aus unserem Team darüber sprechen.

offer_refund: eine Erstattung von {amount}
offer_replacement: eine Ersatzlieferung statt einer Erstattung
offer_exchange: einen Umtausch statt einer Erstattung
offer_repair: eine Reparatur statt einer Erstattung
offer_keep: Sie müssten nichts zurücksenden.
offer_closes: Das Angebot gilt bis einschließlich {day}.
offer_question: Wenn Sie ablehnen, prüft unser Team Ihre Anfrage erneut. Nehmen Sie das Angebot an?
offer_how: Nehmen Sie das Angebot oben an?
offer_check: Ich möchte erst sichergehen, dass ich Sie richtig verstehe.
offer_changed: Das passt nicht zu dem Angebot, das jetzt gilt, deshalb hat sich nichts geändert. Hier ist es noch einmal.
offer_which: Sie haben mehrere Angebote. Bitte beantworten Sie jedes über seine Schaltfläche oder nennen Sie die Nummer der Anfrage.
offer_stays: Das Angebot bleibt so lange bestehen. Sie können „Ich nehme das Angebot an“ oder „Ich lehne das Angebot ab“ schreiben.
offer_taken: Vielen Dank. Sie haben für Anfrage {case_id} eine Erstattung von {amount} angenommen. Wie es weitergeht, erfahren Sie hier.
no_offer: Es gibt kein Angebot, das auf Ihre Antwort wartet.
answer_by: Bitte antworten Sie bis zum {day}, sonst wird die Anfrage geschlossen.

ask_tracking: Wenn Sie die Ware abgeschickt haben, nennen Sie mir bitte im Chat die Sendungsnummer.
return_closes: Wenn wir bis zum {day} weder die Ware noch eine Sendungsnummer haben, wird die Anfrage geschlossen.
label_closes: Ist das Paket bis zum {day} nicht unterwegs, wird die Anfrage geschlossen.
send_these_back: "Bitte senden Sie diese Ware zurück:\n{items}"
label_coming: Wir erstellen ein frankiertes Rücksendeetikett für Sie. Bitte warten Sie darauf, bevor Sie das Paket abschicken.
label_ready: Drucken Sie Ihr frankiertes Rücksendeetikett aus und kleben Sie es auf das Paket.
label_slip: Drucken Sie den Rücksendeschein aus und legen Sie ihn ins Paket. Er gilt nicht als Porto.
label_fee: Für das Rücksendeetikett sind {amount} abgezogen.
open_label: Rücksendeetikett öffnen
open_slip: Rücksendeschein öffnen
show_qr_code: Kein Drucker? Zeigen Sie diesen QR-Code in der Filiale vor
printer_qr: Sie brauchen keinen Drucker. Zeigen Sie den QR-Code in der Filiale vor.
printer_slip: Sie brauchen keinen Drucker. Schreiben Sie {case_id} auf einen Zettel und legen Sie ihn ins Paket.
printer_label: Dieses Etikett muss ausgedruckt werden, etwa im Copyshop oder in einer Bibliothek. Wenn das schwierig ist, hilft Ihnen unser Team.
named_link: "{name}:\n{url}"
when_approval: " umgehend"
when_first_scan: ", sobald der Paketdienst Ihr Paket gescannt hat"
when_delivery: ", sobald Ihr Paket bei uns zugestellt ist"
when_inspection: ", sobald wir Ihre Rücksendung erhalten und geprüft haben"
difference_due: "Vorher ist ein Aufpreis von {amount} zu zahlen. Es wird nichts automatisch abgebucht: Unser Team meldet sich dazu bei Ihnen."
difference_back: Außerdem erhalten Sie den Preisunterschied von {amount} zurück. Sobald er gezahlt ist, erfahren Sie es hier.
sent_no_number: Danke. Wie lautet die Sendungsnummer? Sie steht auf Ihrem Einlieferungsbeleg.
ask_is_tracking: Ist {number} die Sendungsnummer Ihrer Rücksendung?
ask_which_tracking: Welche davon ist die Sendungsnummer Ihrer Rücksendung?
ask_parcel_case: Zu welcher Anfrage gehört das Paket {number}?
not_tracking: In Ordnung, ich habe die Nummer nicht notiert. Wenn es um eine andere Bestellung geht, schreiben Sie mir, was passiert ist.
tracking_noted: Danke. Ich habe die Sendungsnummer {number} zu Anfrage {case_id} notiert. Wir zahlen, sobald die Ware eingetroffen und geprüft ist.
tracking_noted_by_law: Danke. Ich habe die Sendungsnummer {number} zu Anfrage {case_id} notiert. Wir zahlen, sobald wir den Nachweis der Absendung oder die Ware selbst haben, je nachdem, was früher eintritt. Unser Team prüft die Nummer.
tracking_changed: Ich habe die Sendungsnummer zu Anfrage {case_id} in {number} geändert.
tracking_kept: Danke. Ich habe die Sendungsnummer {number} zu Anfrage {case_id} notiert.
sent_with_label: Danke. Wenn Sie unser Etikett verwendet haben, ist nichts weiter zu tun. Andernfalls nennen Sie mir bitte die Sendungsnummer.
sent_already: Ihre Rücksendung ist schon auf dem Weg zu uns. Sie müssen nichts mehr senden.
no_return: Bei keiner Ihrer Anfragen warten wir auf eine Rücksendung, deshalb habe ich die Nummer nicht notiert. Wenn Sie uns etwas geschickt haben, sagen Sie bitte unserem Team Bescheid.

# "Widerruf" is kept for the withdrawal from the contract. A request is "zurückgezogen", never "widerrufen".
contract_intro: Hier können Sie Ihren Kaufvertrag ohne Angabe von Gründen widerrufen (in Österreich auch Rücktritt genannt). Gesendet wird erst, wenn Sie bestätigen.
ask_which_withdrawal: Möchten Sie den Kaufvertrag widerrufen, um Ihr Geld zurückzubekommen? Oder möchten Sie Ihre Erstattungsanfrage zurückziehen und kein Geld erhalten?
ask_name: Wie ist Ihr Name? Er steht dann in Ihrer Widerrufserklärung.
ask_receipt: An welche E-Mail-Adresse soll die Eingangsbestätigung gehen?
ask_contract_details: Um welchen Kauf geht es? Schreiben Sie mir, was Sie wann gekauft haben, damit unser Team ihn findet.
ask_contract_change: Es wurde noch nichts gesendet. Sagen Sie mir, welche Waren oder welche Bestellung Sie meinen, oder nennen Sie eine andere E-Mail-Adresse für die Eingangsbestätigung.
statement_goods: "Hiermit widerrufe ich den von mir abgeschlossenen Vertrag über den Kauf der folgenden Waren aus Bestellung {order_id}:"
statement_order: "Hiermit widerrufe ich den von mir abgeschlossenen Vertrag über diese Bestellung: {order_id}"
statement_name: "Name: {customer}"
receipt_by_mail: "Eingangsbestätigung: per E-Mail an {email} und in diesem Chat"
receipt_here: "Eingangsbestätigung: in diesem Chat, zum Speichern"
confirm_contract: "Hier ist Ihre Widerrufserklärung:\n\n{statement}\n\nSie gilt ab dem Moment, in dem Sie sie bestätigen."
contract_noted: Ihre Anfrage {case_id} bleibt offen, und ich habe Ihren Widerruf dort für unser Team vermerkt.
too_many_statements: Ich habe diese Erklärung nicht gesendet, weil von Ihnen oder aus Ihrem Netzwerk zu viele gekommen sind. Bitte versuchen Sie es in einer Stunde erneut oder schreiben Sie direkt an den Shop.
save_receipt: Eingangsbestätigung speichern

ask_case: Welche Anfrage meinen Sie?
confirm_withdraw: Möchten Sie Ihre Erstattungsanfrage {case_id} zu Bestellung {order_id} zurückziehen? Die Anfrage würde geschlossen, und Sie bekämen kein Geld zurück.
confirm_withdraw_cancellation: Möchten Sie Ihre Anfrage {case_id} zur Stornierung von Bestellung {order_id} zurückziehen? Die Bestellung würde ausgeführt, und Sie bekämen kein Geld zurück.
confirm_withdraw_exchange: Möchten Sie Ihre Anfrage {case_id} zu Bestellung {order_id} zurückziehen? Sie würde geschlossen, und Sie bekämen weder neue Ware noch Geld.
kept: In Ordnung, Ihre Anfrage bleibt bestehen.
cannot_withdraw: Anfrage {case_id} lässt sich nicht mehr zurückziehen, weil die Zahlung schon veranlasst ist.
nothing_to_withdraw: Es gibt keine offene Anfrage, die Sie zurückziehen könnten.
nothing_to_contest: Keine Ihrer Anfragen ist abgelehnt. Wenn Sie unserem Team etwas mitteilen möchten, können Sie mit einem Mitarbeiter sprechen.
ask_grounds: Ich kann unser Team bitten, Anfrage {case_id} noch einmal zu prüfen. Was sollte es dazu wissen?
handed_over: Ich habe dieses Gespräch an unser Team weitergegeben. Jemand antwortet Ihnen hier, meist {reply_time}.
answer_follows: Jemand antwortet Ihnen hier.
draft_kept: Ihre begonnene Anfrage bleibt gespeichert, ebenso etwaige Fotos.
handed_over_misunderstood: Es tut mir leid, dass ich Sie nicht richtig verstehe.
handed_over_no_order: Bitte ergänzen Sie alles, was uns hilft, Ihre Bestellung zu finden, etwa Ihren Namen und was Sie gekauft haben.
handed_over_contest: Die Entscheidung wird noch einmal geprüft.
handed_over_source_down: Ich erreiche unser Bestellsystem gerade nicht und konnte Ihre Bestellung deshalb nicht prüfen. Ihre Anfrage ist gespeichert.
mail_follows: Falls Sie dann nicht mehr hier sind, erhalten Sie die Antwort per E-Mail an {email}.
ask_contact: Wenn Sie die Antwort auch per E-Mail möchten, senden Sie mir Ihre Adresse.
contact_noted: Danke. Falls Sie nicht mehr hier sind, schreiben wir an {email}.
passed_on: Ich habe das für unser Team ergänzt.
source_down: Ich erreiche unser Bestellsystem gerade nicht und konnte Ihre Bestellung deshalb nicht prüfen.
too_many_handovers: Ich habe das nicht an unser Team weitergegeben, weil aus Ihrem Netzwerk zu viele Anfragen gekommen sind. Bitte versuchen Sie es in einer Stunde erneut oder wenden Sie sich direkt an den Shop.
from_staff: "Von unserem Team: {text}"
policy_answer: "„{text}“\n— {source}"
policy_unknown: Darauf weiß ich leider keine Antwort. Möchten Sie jemanden aus unserem Team fragen?

choice_person: Mit Mitarbeiter sprechen
choice_leave_request: Anliegen ans Team geben
choice_try_again: Erneut versuchen
choice_no_number: Ich habe die Nummer nicht
choice_start: Erstattung beantragen
choice_status: Wo bleibt meine Erstattung?
choice_order_status: Wo ist meine Bestellung?
choice_claim: Als verloren melden
choice_cancel: Bestellung stornieren
choice_resume: Anfrage fortsetzen
choice_other_item: Nein, ein anderer Artikel
choice_withdraw: Ja, Anfrage zurückziehen
choice_keep: Nein, bestehen lassen
choice_take_back: Erstattungsanfrage zurückziehen
# These two are the labels of § 356a BGB and of Article 11a of Directive 2011/83/EU. Keep them as they are.
choice_contract: Vertrag widerrufen
choice_confirm_contract: Widerruf bestätigen
choice_unmatched: Trotzdem widerrufen
choice_name: Namen ändern
choice_no_email: Keine E-Mail, hier speichern
choice_yes: Ja, senden
choice_change: Etwas ändern
choice_money: Mein Geld zurück
choice_goods: Ersatz oder Umtausch
choice_goods_instead: Lieber Ersatz oder Umtausch
choice_money_instead: Lieber eine Erstattung
choice_credit_instead: Lieber Shop-Guthaben
choice_choose_again: Etwas anderes wählen
choice_never_mind: Abbrechen
choice_fact_yes: Ja
choice_fact_no: Nein
choice_not_sure: Ich bin nicht sicher
choice_no_photo: Ohne Foto weiter
choice_all: Alles
choice_accept_refund: "{amount} annehmen"
choice_accept_replacement: Ersatzlieferung annehmen
choice_accept_exchange: Umtausch annehmen
choice_accept_repair: Reparatur annehmen
choice_decline: Angebot ablehnen
choice_is_tracking: Ja, das ist die Sendungsnummer
choice_not_tracking: Nein, etwas anderes
choice_contest: Von einem Menschen prüfen lassen
choice_change_order: Bestellung ändern
choice_change_instead: Bestellung lieber ändern
choice_add_the_rest: Den Rest des Sets hinzufügen
choice_gift: Ich habe es geschenkt bekommen
choice_bought_it: Ich habe es selbst gekauft
choice_gift_credit: Shop-Guthaben
choice_gift_exchange: Umtausch
choice_no_mail: Keine E-Mail, hier antworten
choice_rate_good: "Meine Bewertung: gut"
choice_rate_bad: "Meine Bewertung: nicht gut"

reason_damaged: Beschädigt angekommen
reason_defective: Funktioniert nicht
reason_wrong_item: Falscher Artikel geliefert
reason_not_as_described: Nicht wie beschrieben
reason_size_fit: Passt nicht
reason_too_small: Zu klein
reason_too_big: Zu groß
reason_not_received: Nie angekommen
reason_late: Zu spät geliefert
reason_changed_mind: Ich habe es mir anders überlegt
reason_duplicate_charge: Doppelt abgebucht
reason_other: Anderer Grund

status: "Anfrage {case_id} zu Bestellung {order_id}: {status}"
status_of_cancellation: "Ihre Stornierung {case_id} zu Bestellung {order_id}: {status}"
status_working: Wir prüfen sie gerade. Die Entscheidung erfahren Sie hier.
status_needs_policy: Die Entscheidung unseres Teams steht noch aus. Meist kommt sie {reply_time}.
status_needs_review: Die Entscheidung unseres Teams steht noch aus. Meist kommt sie {reply_time}.
status_needs_customer: "Unser Team wartet auf Ihre Antwort auf diese Frage: {text}"
status_needs_return: Wir haben sie genehmigt. Bitte senden Sie die Ware zurück; wir zahlen, sobald sie bei uns ist.
status_needs_return_by_law: Wir haben sie genehmigt. Bitte senden Sie die Ware zurück; wir zahlen, sobald wir sie oder den Nachweis der Absendung haben, je nachdem, was früher eintritt.
status_paying: Wir haben sie genehmigt, und die Zahlung läuft. Sobald sie erfolgt ist, erfahren Sie es hier.
status_needs_payment: Wir haben sie genehmigt, und unser Team veranlasst die Zahlung. Sobald sie erfolgt ist, erfahren Sie es hier.
status_refunded: Wir haben {amount} erstattet. Bis die Gutschrift zu sehen ist, kann es einige Werktage dauern.
status_refunded_cancelled: Wir haben sie bestätigt und {amount} erstattet. Bis die Gutschrift zu sehen ist, kann es einige Werktage dauern.
status_rejected: Wir haben sie abgelehnt. Wenn Sie nicht einverstanden sind, sagen Sie es mir, dann prüft jemand sie noch einmal.
status_declined: Wir haben sie abgelehnt.
status_resolved: Wir haben sie{how} erledigt.
status_withdrawn: Die Anfrage wurde zurückgezogen, und es wurde nichts erstattet.
status_on_its_way: Wir haben sie genehmigt, und Ihre Sendungsnummer {number} liegt uns vor. Unser Team hat den Eingang der Ware noch nicht erfasst; danach zahlen wir.
status_on_its_way_by_law: Wir haben sie genehmigt, und Ihre Sendungsnummer {number} liegt uns vor. Wir zahlen, sobald sie die Absendung belegt oder die Ware bei uns ist, je nachdem, was früher eintritt.
status_goods_back: Ihre Rücksendung ist eingetroffen, und unser Team prüft sie, bevor etwas gezahlt wird. Das Ergebnis erfahren Sie hier.
status_offer_accepted: Sie haben unser Angebot angenommen, und unser Team kümmert sich darum. Sobald es erledigt ist, erfahren Sie es hier.
status_expired_answer: Wir haben sie geschlossen, weil unsere Frage nicht rechtzeitig beantwortet wurde. Wenn Ihr Anliegen noch besteht, fragen Sie nach einem Mitarbeiter, der sie wieder öffnen kann.
status_expired_goods: Wir haben sie ohne Zahlung geschlossen, weil die Ware nicht rechtzeitig bei uns war. Wenn Sie die Ware abgeschickt haben, fragen Sie nach einem Mitarbeiter, der die Anfrage wieder öffnen kann.
status_cancelled: Wir haben wie gewünscht storniert. Es ist nichts zu zahlen und nichts zu erstatten.
status_pays: Wir haben sie genehmigt und zahlen{when}.
status_credited: Sie haben {amount} als Shop-Guthaben erhalten.
status_exchange_waits: "Wir haben sie genehmigt. Diese Ware senden wir Ihnen{when}:\n{new_items}"
status_exchange_under_way: "Wir haben sie genehmigt und bereiten diese Ware vor. Sobald sie versandt ist, erfahren Sie es hier.\n{new_items}"
status_exchange_sent: "Ihre neue Ware ist in den Versand gegangen:\n{new_items}"
status_goods_back_exchange: Ihre Rücksendung ist angekommen. Unser Team prüft sie, bevor etwas versandt wird. Das Ergebnis erfahren Sie hier.
difference_paid: Den Preisunterschied von {amount} haben wir Ihnen zurückgezahlt.
goods_awaited: Ihre Rücksendung ist bei uns noch nicht erfasst.
goods_tracked: Die Sendungsnummer Ihrer Rücksendung, {number}, liegt uns vor. Unser Team hat den Eingang noch nicht erfasst.
goods_in_transit: Der Paketdienst hat Ihre Rücksendung am {day} gescannt. Sie ist auf dem Weg zu uns.
goods_delivered: Der Paketdienst hat Ihre Rücksendung am {day} zugestellt. Unser Team hat sie noch nicht geprüft.
goods_checked_in: Ihre Rücksendung haben wir erhalten und geprüft.

step_order_found: Bestellung gefunden
step_policy_found: Rückgabebedingungen geprüft
step_policy_missing: Team nach den geltenden Bedingungen gefragt
step_amount_worked_out: Betrag nach den Bedingungen ermittelt
step_with_staff: Zur Entscheidung an unser Team gegeben

notice_question: "Unser Team hat eine Frage zu Ihrer Anfrage {case_id}:\n\n{text}"
notice_send_it_back: "Ihre Erstattung von {amount} für Bestellung {order_id} ist genehmigt. Wir zahlen sie, sobald diese Ware wieder bei uns ist:\n{items}"
notice_send_it_back_by_law: "Ihre Erstattung von {amount} für Bestellung {order_id} ist genehmigt. Wir zahlen sie, sobald wir diese Ware oder den Nachweis ihrer Absendung haben, je nachdem, was früher eintritt:\n{items}"
because_empty: Ein Paket ist eingetroffen, aber die Ware war nicht darin.
because_short: Es ist weniger zurückgekommen, als genehmigt war.
because_worse: Die Ware ist in schlechterem Zustand zurückgekommen als erwartet.
because_late: Die Ware ist nach Ablauf der Frist zurückgekommen.
because_shipped: Ihre Bestellung war schon versandt und lässt sich nicht mehr stornieren. Wir behandeln Ihre Anfrage als Rückgabe.
because_not_shipped: Ihre Bestellung wurde doch noch nicht versandt. Wir behandeln Ihre Anfrage deshalb als Stornierung.
because_more_back: Ein weiteres Paket Ihrer Rücksendung ist eingetroffen.
because_corrected: Wir haben unsere Angaben zu Ihrer Rücksendung berichtigt.
because_some_back: Ein Teil Ihrer Rücksendung ist schon bei uns.
because_not_as_accepted: Unser Team hat die Bedingungen des Angebots geändert, das Sie angenommen hatten.
ground_on_its_way: Das Paket ist noch unterwegs. Es gilt ab dem {day} als überfällig.
ground_too_late: Eine Erstattung für diesen Artikel konnte bis zum {day} beantragt werden.
ground_not_refundable: Dieser Artikel ist von der Rückgabe gegen Erstattung ausgeschlossen.
ground_nothing_paid: Für diese Bestellung wurde nichts bezahlt, daher gibt es nichts zu erstatten.
ground_all_refunded: Alles, was für diese Bestellung bezahlt wurde, ist erstattet oder auf dem Weg zu Ihnen.
ground_all_used: Alles, was für diese Bestellung bezahlt wurde, ist erstattet oder mit Ware im Umtausch verrechnet.
ground_nothing_back: Es gibt nichts zu erstatten.
no_reason: Unser Team hat das nach Prüfung so entschieden. Wenn Sie den Grund erfahren möchten oder nicht einverstanden sind, fragen Sie nach einem Mitarbeiter.
notice_approved: Ihre Erstattung von {amount} für Bestellung {order_id} ist genehmigt. Sobald sie gezahlt ist, erfahren Sie es hier.
notice_back_in_review: Unser Team muss Ihre Anfrage {case_id} noch einmal prüfen, bevor etwas gezahlt wird. Das Ergebnis erfahren Sie hier.
notice_refunded: Für Bestellung {order_id} haben wir Ihnen {shares} erstattet. Bis die Gutschrift zu sehen ist, kann es einige Werktage dauern.
notice_refunded_cancelled: Ihre Stornierung zu Bestellung {order_id} ist bestätigt. Wir haben Ihnen {shares} erstattet. Bis die Gutschrift zu sehen ist, kann es einige Werktage dauern.
notice_payout_failed: Leider sind {amount} Ihrer Erstattung für Bestellung {order_id} doch nicht bei Ihnen angekommen. Unser Team weiß Bescheid und bringt das in Ordnung.
notice_rejected: Leider können wir zu Ihrer Anfrage {case_id} für Bestellung {order_id} nichts erstatten. {text}
notice_partly_refused: "Ihre Anfrage {case_id} zu Bestellung {order_id} ist nur zum Teil genehmigt. Folgendes können wir leider nicht zurücknehmen:\n{items}\n\n{text}"
decided_automatically: Das wurde automatisch nach unseren Bedingungen entschieden. Wenn ein Mensch es sich ansehen soll, wählen oder schreiben Sie im Chat „{button}“.
notice_resolved: Ihre Anfrage {case_id} zu Bestellung {order_id} wurde{how} erledigt. {reference}
notice_withdrawn: Ihre Anfrage {case_id} zu Bestellung {order_id} wurde zurückgezogen. Sie ist geschlossen, und es wurde nichts erstattet.
notice_withdrawal_received: "Eingangsbestätigung: Ihr Widerruf ist am {day} um {time} bei {shop} eingegangen. Bitte bewahren Sie diese Bestätigung auf.\n\n{statement}"
notice_cancelled: Wir haben bei Bestellung {order_id} wie gewünscht storniert (Anfrage {case_id}). Dafür ist nichts zu zahlen und nichts zu erstatten. {reference}
notice_offer: "Zu Ihrer Anfrage {case_id} für Bestellung {order_id} bietet Ihnen unser Team {terms} an."
notice_offer_accepted: Sie haben unser Angebot angenommen, Anfrage {case_id}{how} zu erledigen. Unser Team kümmert sich darum. Sobald es so weit ist, erfahren Sie es hier.
notice_offer_declined: Sie haben das Angebot abgelehnt. Ihre Anfrage {case_id} liegt wieder bei unserem Team, das meist {reply_time} entscheidet.
notice_offer_expired: Unser Angebot zu Ihrer Anfrage {case_id} ist abgelaufen. Die Anfrage selbst bleibt offen, und unser Team prüft sie erneut.
notice_offer_withdrawn: Unser Team hat sein früheres Angebot zu Ihrer Anfrage {case_id} zurückgezogen. Die Anfrage selbst bleibt offen.
notice_question_withdrawn: Unser Team braucht auf seine Frage zu Ihrer Anfrage {case_id} keine Antwort mehr. Das Ergebnis erfahren Sie hier.
notice_refund_instead: Wir erledigen Ihre Anfrage {case_id} nun doch nicht{how}. Unser Team prüft stattdessen eine Erstattung. Das Ergebnis erfahren Sie hier.
notice_reminder_answer: "Zur Erinnerung: Unser Team wartet auf Ihre Antwort zu Anfrage {case_id} für Bestellung {order_id}. Bitte antworten Sie bis zum {day}, sonst wird die Anfrage geschlossen."
notice_reminder_offer: "Zur Erinnerung: Unser Angebot zu Ihrer Anfrage {case_id} für Bestellung {order_id} gilt bis einschließlich {day}. Wenn Sie es noch einmal sehen möchten, fragen Sie mich nach dem Angebot."
notice_reminder_goods: "Zur Erinnerung: Wir warten auf die Ware zu Anfrage {case_id} für Bestellung {order_id}. Wenn Sie sie abgeschickt haben, nennen Sie mir bitte im Chat die Sendungsnummer. Haben wir bis zum {day} keines von beiden, wird die Anfrage geschlossen."
notice_expired_answer: Wir haben Ihre Anfrage {case_id} zu Bestellung {order_id} geschlossen, weil unsere Frage nicht rechtzeitig beantwortet wurde. Wenn Ihr Anliegen noch besteht, fragen Sie nach einem Mitarbeiter, der sie wieder öffnen kann.
notice_expired_goods: Wir haben Ihre Anfrage {case_id} zu Bestellung {order_id} ohne Zahlung geschlossen, weil die Ware nicht rechtzeitig bei uns war. Wenn Sie die Ware abgeschickt haben, fragen Sie nach einem Mitarbeiter, der die Anfrage wieder öffnen kann.
notice_reopened: Unser Team hat Ihre Anfrage {earlier} zu Bestellung {order_id} wieder geöffnet. Die neue Nummer ist {case_id}, und es zählt weiterhin der Tag Ihrer ersten Anfrage.
notice_received: Ihre Anfrage {case_id} zu Bestellung {order_id} ist bei uns eingegangen. Unser Team entscheidet meist {reply_time}.
notice_unconfirmed: Leider konnten wir Ihre Anfrage {case_id} keiner Bestellung zuordnen. Bitte prüfen Sie Ihre Angaben und fragen Sie erneut an.
notice_send_it_back_early: Ihre Erstattung von {amount} für Bestellung {order_id} ist genehmigt. Wir zahlen sie{when}.
notice_send_it_back_exchange: "Ihre Anfrage {case_id} zu Bestellung {order_id} ist genehmigt. Diese Ware senden wir Ihnen{when}:\n{new_items}"
notice_exchange_approved: "Zu Anfrage {case_id} für Bestellung {order_id} bereiten wir diese Ware für Sie vor. Sobald sie versandt ist, erfahren Sie es hier.\n{new_items}"
notice_exchange_sent: "Ihre neue Ware zu Bestellung {order_id} (Anfrage {case_id}) ist in den Versand gegangen:\n{new_items}"
notice_sold_out: "Leider ist Ihre Wahl zu Anfrage {case_id} für Bestellung {order_id} ausverkauft:\n{new_items}\n\nSie können neu wählen oder um eine Erstattung oder Shop-Guthaben bitten. Hören wir bis zum {day} nichts von Ihnen, prüft unser Team eine Erstattung."
notice_choice_received: Danke. Sie möchten, dass wir Anfrage {case_id}{how} erledigen. Die Entscheidung erfahren Sie hier.
notice_choice_expired: Zu Ihrer Anfrage {case_id} für Bestellung {order_id} haben wir keine neue Wahl erhalten. Unser Team prüft daher eine Erstattung. Das Ergebnis erfahren Sie hier.
notice_reminder_choice: "Zur Erinnerung: Ihre Wahl zu Anfrage {case_id} für Bestellung {order_id} ist ausverkauft. Bitte wählen Sie bis zum {day} neu, sonst prüft unser Team eine Erstattung."
notice_reminder_label: "Zur Erinnerung: Wir warten auf die Ware zu Anfrage {case_id} für Bestellung {order_id}. Bitte senden Sie sie bis zum {day} mit Ihrem Etikett ab, sonst wird die Anfrage geschlossen."
notice_reminder_given: "Zur Erinnerung: Wir warten noch auf die Ware zu Anfrage {case_id} für Bestellung {order_id}. Bitte senden Sie sie bis zum {day} zurück."
notice_label_ready: Ihr frankiertes Rücksendeetikett zu Anfrage {case_id} für Bestellung {order_id} ist fertig. Drucken Sie es aus und kleben Sie es auf das Paket.
notice_label_failed: Leider konnten wir zu Ihrer Anfrage {case_id} kein frankiertes Etikett erstellen. Unser Team ist informiert. Wenn Sie das Porto selbst zahlen, bewahren Sie bitte den Beleg auf.
notice_label_voided: Ein unbenutztes Rücksendeetikett zu Ihrer Anfrage {case_id} wurde storniert. Bitte verwenden Sie es nicht mehr.
notice_return_in_transit: Der Paketdienst hat Ihre Rücksendung zu Anfrage {case_id} übernommen. Sie ist auf dem Weg zu uns.
notice_return_delivered: Der Paketdienst hat Ihre Rücksendung zu Anfrage {case_id} zugestellt. Unser Team wird sie prüfen.
notice_return_checked_in: Wir haben Ihre Rücksendung zu Anfrage {case_id} erhalten und geprüft. Vielen Dank.
notice_return_waived: Zu Anfrage {case_id} für Bestellung {order_id} müssen Sie nichts mehr zurücksenden.
notice_difference_returns: Sie haben für Anfrage {case_id} {amount} gezahlt, die nicht mehr fällig sind. Unser Team zahlt sie Ihnen gesondert zurück.
notice_credited: Für Bestellung {order_id} haben Sie {amount} als Shop-Guthaben erhalten.
notice_refunded_exchange: "Den Preisunterschied zu Bestellung {order_id} haben wir Ihnen erstattet: {shares}. Bis die Gutschrift zu sehen ist, kann es einige Werktage dauern."
notice_rejected_exchange: Leider können wir zu Ihrer Anfrage {case_id} für Bestellung {order_id} keine neue Ware senden. {text}
notice_back_in_review_exchange: Unser Team muss Ihre Anfrage {case_id} noch einmal prüfen, bevor etwas versandt wird. Das Ergebnis erfahren Sie hier.
notice_gift_opened: Unser Team hat die Bestellung zu Ihrem Geschenk gefunden und Anfrage {case_id} angelegt. Die Entscheidung erfahren Sie hier.
notice_sold_out_gift: "Leider ist Ihre Wahl zu Anfrage {case_id} ausverkauft:\n{new_items}\n\nSie können neu wählen oder um Shop-Guthaben bitten. Hören wir bis zum {day} nichts von Ihnen, prüft unser Team Shop-Guthaben."
notice_reminder_choice_gift: "Zur Erinnerung: Ihre Wahl zu Anfrage {case_id} ist ausverkauft. Bitte wählen Sie bis zum {day} neu, sonst prüft unser Team Shop-Guthaben."
notice_choice_expired_gift: Zu Ihrer Anfrage {case_id} haben wir keine neue Wahl erhalten. Unser Team prüft daher Shop-Guthaben. Das Ergebnis erfahren Sie hier.
notice_refund_instead_gift: Wir erledigen Ihre Anfrage {case_id} nun doch nicht{how}. Unser Team prüft stattdessen Shop-Guthaben. Das Ergebnis erfahren Sie hier.
reference: "Referenz: {reference}."
sandbox: (Das war die Testbank, es ist also kein echtes Geld geflossen.)
and: " und "

mail_subject_received: "{shop}: Ihre Anfrage {case_id} ist eingegangen"
mail_subject_withdrawal_received: "{shop}: Eingangsbestätigung zu Ihrem Widerruf"
mail_subject_question: "{shop}: Eine Frage zu Ihrer Anfrage {case_id}"
mail_subject_offer: "{shop}: Ein Angebot zu Ihrer Anfrage {case_id}"
mail_subject_send_it_back: "{shop}: Bitte senden Sie die Ware zu Anfrage {case_id} zurück"
mail_subject_reminder: "{shop}: Erinnerung an Ihre Anfrage {case_id}"
mail_subject_label_ready: "{shop}: Ihr Rücksendeetikett zu Anfrage {case_id}"
mail_subject_sold_out: "{shop}: Bitte wählen Sie zu Anfrage {case_id} neu"
mail_subject_news: "{shop}: Neues zu Ihrer Anfrage {case_id}"
mail_subject_staff: "{shop}: Eine Antwort von unserem Team"
mail_subject_link: "{shop}: Ihr Link zur Auswahl der Bestellung"
mail_footer: "Bitte antworten Sie nicht auf diese E-Mail. In unserem Chat können Sie uns schreiben und den aktuellen Stand sehen:\n{url}\n\n{shop}"
mail_gift: In einem neuen Chat erreichen Sie Ihre Anfrage mit ihrer Nummer, {case_id}, und dieser E-Mail-Adresse.
mail_link: "Öffnen Sie diesen Link, um Ihre Bestellung auszuwählen:\n{url}\n\nEr funktioniert einmal und gilt {minutes} Minuten. Wer ihn öffnet, kann Ihre Bestellungen sehen. Bitte geben Sie ihn deshalb nicht weiter. Wenn Sie ihn nicht angefordert haben, können Sie diese E-Mail ignorieren.\n\n{shop}"
link_page: Fahren Sie als {email} fort, um Ihre Bestellung auszuwählen.
link_button: Meine Bestellungen anzeigen
link_spent: Dieser Link wurde schon verwendet oder ist abgelaufen. Im Chat können Sie einen neuen anfordern.
link_spent_button: Zum Chat
cookie_refused: Ihr Browser blockiert das Cookie, das dieser Chat braucht. Öffnen Sie den Chat in einem neuen Tab. Wenn dieser Hinweis auch dort erscheint, erlauben Sie Cookies für diese Website.
cookie_refused_button: Chat in neuem Tab öffnen

mail_subject_answer: "{shop}: Ihre E-Mail an uns"
mail_open_case: Anfrage öffnen
mail_choices: "Sie können zum Beispiel so antworten:"
mail_reference: "Referenz: {reference}"
mail_unconfirmed: Dies ist eine automatische Antwort auf eine E-Mail in Ihrem Namen. Wenn Sie uns nicht geschrieben haben, können Sie sie ignorieren.
mail_questions: Bitte beantworten Sie diese Fragen in einer E-Mail, jeweils mit der Nummer.
mail_ask_items: Um welche Artikel geht es, und um wie viele?
mail_ask_reason: Was ist das Problem, oder warum möchten Sie die Ware zurückgeben?
mail_ask_remedy: Möchten Sie Ihr Geld zurück oder lieber Ersatz oder einen Umtausch? Nennen Sie für einen Umtausch bitte Größe oder Farbe.
mail_ask_variant: Welche Größe oder Farbe möchten Sie stattdessen?
mail_ask_photo: Bitte hängen Sie ein Foto an, das das Problem zeigt, oder schreiben Sie mir, dass das nicht geht.
mail_ask_photo_if: Wenn mit der Ware etwas nicht stimmt, hängen Sie bitte ein Foto an, das es zeigt.
mail_ask_gift: Bitte nennen Sie uns, soweit noch nicht geschehen, die Bestellnummer vom Lieferschein oder den Namen der schenkenden Person, den Artikel und Ihre Wahl. Für einen Umtausch brauchen wir auch den gewünschten Artikel und Ihre Anschrift.
mail_not_found: Unter dieser E-Mail-Adresse finde ich diese Bestellung nicht. Bitte prüfen Sie die Nummer. Wenn Sie mit einer anderen Adresse bestellt haben, schreiben Sie bitte von dort oder nutzen Sie unseren Chat.
mail_confirm: "Wir haben diese E-Mail in Ihrem Namen erhalten:\n\n„{text}“\n\nDa jeder sie geschickt haben könnte, habe ich noch nichts veranlasst. Stammt sie von Ihnen?"
mail_disowned: Vielen Dank. Ich habe daraufhin nichts veranlasst.
mail_moved_on: Ich bin nicht sicher, auf welche Frage Sie antworten, und habe deshalb nichts geändert. Diese Frage ist gerade offen.
mail_files_left: Aus einer E-Mail kann ich nur bis zu zehn Fotos übernehmen. Andere Anhänge bleiben für unser Team in unserem Postfach.
choice_was_me: Ja, das war ich
choice_was_not_me: Nein, das war ich nicht
case_link_spent: Dieser Link gilt nicht mehr. Im Chat erreichen Sie Ihre Anfrage mit Bestellnummer und E-Mail-Adresse.

by_mail_mail_footer: "Sie können auf diese E-Mail antworten, auch um einen Mitarbeiter zu erreichen. Oder nutzen Sie unseren Chat:\n{url}\n\n{shop}"
by_mail_ask_tracking: Wenn Sie die Ware abgeschickt haben, antworten Sie bitte mit der Sendungsnummer.
by_mail_ask_yes_again: Nur zur Sicherheit, soll ich die Anfrage genau wie in meiner letzten E-Mail senden?
by_mail_ask_photo: Bitte antworten Sie mit einem Foto von {titles}, das das Problem zeigt. Wenn das nicht geht, können Sie auch ohne weitermachen.
by_mail_photo_kept: Vielen Dank für das Foto.
by_mail_handed_over: Ich habe Ihre E-Mail an unser Team weitergegeben. Jemand schreibt Ihnen, meist {reply_time}.
by_mail_answer_follows: Jemand aus unserem Team schreibt Ihnen.
by_mail_receipt_by_mail: "Eingangsbestätigung: per E-Mail an {email}"
by_mail_decided_automatically: Das wurde automatisch nach unseren Bedingungen entschieden. Wenn ein Mensch es sich ansehen soll, antworten Sie mit „{button}“.
by_mail_notice_reminder_goods: "Zur Erinnerung: Wir warten auf die Ware zu Anfrage {case_id} für Bestellung {order_id}. Wenn Sie sie abgeschickt haben, antworten Sie bitte mit der Sendungsnummer. Haben wir bis zum {day} keines von beiden, wird die Anfrage geschlossen."

share_card: "{amount} auf Ihre Karte"
share_paypal: "{amount} auf Ihr PayPal-Konto"
share_bank: "{amount} auf Ihr Bankkonto"
share_gift_card: "{amount} auf Ihre Geschenkkarte"
share_store_credit: "{amount} als Shop-Guthaben"
share_cash: "{amount}"
share_other: "{amount}"

how_replacement: " durch eine Ersatzlieferung"
how_exchange: " durch einen Umtausch"
how_repair: " durch eine Reparatur"
how_cancelled: " durch eine Stornierung"
how_refund: " durch eine Erstattung"
how_store_credit: " durch Shop-Guthaben"
how_other: ""

carried_over: Das stammt aus dem Chat, in dem Sie begonnen haben. Wenn es nicht von Ihnen ist, schreiben Sie „abbrechen“, dann verwerfe ich es.

# The chat page's own labels. Some are only read out by a screen reader.
page_title: Erstattungen
page_launcher: Rückgabe und Erstattung
page_close: Chat schließen
page_unread: Neue Antwort
page_unavailable: Der Chat lässt sich gerade nicht öffnen. Bitte versuchen Sie es gleich noch einmal.
page_close_photo: Foto schließen
page_desk: Rückgabe und Erstattung
page_write: Nachricht schreiben
page_send: Nachricht senden
page_attach: Fotos anhängen
page_remove_photo: Foto entfernen
page_cancel_upload: Hochladen abbrechen
page_upload_cancelled: "Hochladen abgebrochen:"
page_upload_failed: Dieses Foto ist nicht angekommen. Bitte prüfen Sie Ihre Verbindung und hängen Sie es noch einmal an.
page_upload_too_much: Das ist zu viel auf einmal. Bitte wählen Sie weniger oder kleinere Fotos.
page_reload: Bitte laden Sie die Seite neu und versuchen Sie es noch einmal.
page_offline: Der Server ist nicht erreichbar. Wir versuchen es weiter.
page_to_the_end: Zur neuesten Nachricht
page_notifications: Benachrichtigungen
page_theme: Farben ändern
page_theme_light: Hell
page_theme_dark: Dunkel
page_theme_system: Wie auf meinem Gerät
page_waiting: Noch nicht gesendet. Wir versuchen es weiter.
page_not_sent: Nicht gesendet.
page_too_late: Nicht gesendet, weil die Verbindung zu lange unterbrochen war.
page_moved_on: Nicht gesendet, weil das Gespräch inzwischen weitergegangen ist. Bitte lesen Sie zuerst die neueste Nachricht.
page_with_photos: "Angehängte Fotos:"
page_send_again: Erneut senden
page_discard: Löschen
slip_title: Rücksendeschein
slip_how: Bitte legen Sie diesen Schein in das Paket. Er ist keine Frankierung.
slip_items: Bitte senden Sie zurück
slip_address: Senden an
slip_no_address: Bitte fragen Sie uns im Chat, wohin Sie das Paket senden sollen.
slip_print: Drucken
slip_sample: "MUSTER: nicht für den Versand gültig"
slip_sample_note: Dieses Etikett stammt aus einem Testsystem. Kein Paketdienst nimmt es an.
slip_on_hold: Wir prüfen diese Anfrage noch einmal. Bitte senden Sie nichts ab, bis Sie von uns hören.
slip_over: Zu dieser Anfrage erwarten wir kein Paket mehr. Bitte verwenden Sie diesen Schein nicht. Bei Fragen erreichen Sie uns im Chat.
slip_unknown: Wir finden diesen Rücksendeschein nicht. Bitte prüfen Sie den Link oder fragen Sie uns im Chat.
