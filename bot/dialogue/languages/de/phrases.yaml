# How German is read, for Germany, Austria and Switzerland. ../en/phrases.yaml explains each entry.

spelling:
  letters: {ä: ae, ö: oe, ü: ue, ß: ss}
  compounds: true
  # Short forms that are words of other languages are here and not under `slang`, where they would tell the language.
  marks:
    "\\b(best|bestell|bestellungs|auftrags|order)\\.?[- ]?(nummer|nr\\b\\.?)": "bestellnummer "
    "\\b(sendungs|paket|tracking|verfolgungs|sendungsverfolgungs)[- ]?(nummer|code|id\\b|nr\\b\\.?)": "sendungsnummer "
    "\\b(art|artikel)\\.?[- ]?nr\\b\\.?": "artikelnummer "
    "nr\\b\\.?": "nummer "
    "\\bgr\\b\\.?": "grösse "
    "\\b(ca|bzw|evtl|ggf|inkl|bzgl|stk|tel|fr)\\.": "\\1 "
    "\\bz\\. ?b\\.": "zum beispiel "
    "\\be-?mail": mail
    "[,.]--?(?![\\w-])": " euro "
    "\\b(geht|gibt|hab|ist|wird|war|wenn|ob|sieht|steht|passt|klappt|kann|schaut)'?s\\b": \1 es
    "\\bne+\\b(?= *(?:[,.!]|$|danke|doch|lieber|nur|nicht))": nein
    "(?<!\\bje )(?<!\\bil )\\bne\\b": eine
    "\\bis\\b": ist
    "\\b(net|ned|nich|nid)\\b": nicht
    "\\bfur\\b": für
    "\\bkaput\\b": kaputt
    "\\bein paar\\b": einige
    "\\bu\\.? (?=\\w)": "und "
    "&": " und "
    # The engine finds the head of a compound only if its stem has four letters.
    "(?<=[a-zäöü]{3})(hosen?|vasen?|dosen?|käse|(?<![fb])uhr(en)?)\\b": " \\1"
    # These endings don't say what the thing is.
    "(?<=[a-zäöü]{4})(?<!head)(set|sets|paar|paare|packung(?<!verpackung))\\b": " \\1"
  slang:
    nicht: nciht nihct nischt nit nüscht nöd
    nicht mehr: nimmer nimma nümm
    nichts: nix nüt
    habe: hab hb
    ist: isch iss
    einen: nen
    einem: nem
    bitte: bidde büdde bitteschön
    danke: dankeschön dankschön dankesehr danköö
    vielleicht: vllt vlt vll evtl eventuell
    wegen: wg bzgl bezüglich
    möchte: mochte möcht
    würde: würd
    hätte: hätt
    zurück: zuruck zrugg zruck zurük
    stück: stk
    postleitzahl: plz
    paket: packet päckchen packerl päckli pakete pakets paketes
    bestellung: bestellg bstellig bestelung
    kaputt: kapput kapputt
    widerruf: wiederruf
    widerrufen: wiederrufen
    widerrufe: wiederrufe
    widerrufsrecht: wiederrufsrecht
    keine ahnung: kp
    gar nicht: garnicht
    immer noch: immernoch
    zu viel: zuviel
    wie viel: wieviel
    wie viele: wieviele
    wie lange: wielange
    so weit: soweit
    ja: jaa jo joa jap japp jep jup jupp jawohl jawoll jau
    nein: nee nö neee
    ok: okay okey oke okk oki
  common: >-
    ab aber alle allen alles als also am an andere anderen anderes auch auf aus außer bei beide beiden beim bereits
    bis bisher bitte brauche da dabei dafür damit danke dank dann das dass davon dazu dein deine dem den denn der des
    deshalb die dies diese diesem diesen dieser dieses dir doch dort du durch ein eine einem einen einer eines eins
    einfach erst es etwas euch euer eure für gar geht gehen genau gerade gern gerne gestern gibt gut guten habe haben
    habt hallo hatte hätte heute hier ich ihm ihn ihnen ihr ihre ihrem ihren immer in ist ja jemand jetzt kann kannst
    kein keine keinen keiner können könnt könnte könnten leider lieber machen mehr mein meine meinem meinen meiner mich
    mir mit möchte morgen muss nach nein nicht nichts nie noch nun nur ob oder ohne ok schon sehr seid sein seit sich
    sie sind so soll sollte sondern tage tagen über um und uns unser unsere viel viele vielen vom von vor wann wäre
    waren warum was wegen weil welche welcher welches wenn wer werden wie wieder wieso will wir wird wo wohin
    wollte würde wurde zu zum zur zwei drei vier fünf moin servus grüezi tschüss zusammen offen weiter nochmal
    außerdem trotzdem irgendwann bekommt müssen darf dürfen steht gesagt
  keywords: >-
    erstattung erstattungen erstatten erstattet rückerstattung rückerstatten rückerstattet zurückerstatten
    zurückerstattet rückzahlung gutschrift gutgeschrieben überwiesen überweisen zurück rückgabe rückgaben rücksendung
    rücksendungen retoure retouren retournieren retourniert zurückgeben zurückschicken zurücksenden zurückgeschickt
    zurückgesendet zurückgesandt zurückgegeben zurückziehen zurücknehmen zurücktreten zurückzahlen zurückgezahlt
    rückgängig rückgaberecht rückgabefrist rücksendekosten stornieren storniere storniert stornierung storno
    annullieren widerruf widerrufen widerrufe widerrufsrecht widerrufsfrist rücktritt rücktrittsrecht vertrag kaufvertrag
    umtausch umtauschen umgetauscht tauschen austauschen ersatz ersetzen reparatur reparieren reklamation reklamieren
    garantie gewährleistung bedingungen richtlinien bestellung bestellungen bestellt bestellen bestellnummer gekauft
    lieferung geliefert liefern zugestellt zustellung sendung sendungsnummer sendungsverfolgung versand versandkosten
    versendet verschickt geschickt schicken angekommen erhalten bekommen bekomme kommt bleibt paket artikel ware produkt
    geld betrag bezahlt abgebucht berechnet doppelt zweimal konto anfrage antrag warte warten woche wochen lange dauert
    mitarbeiter mitarbeiterin mitarbeitern mensch menschen kundenservice kundendienst berater sprechen reden verbinden
    kaputt kaputte kaputten beschädigt beschädigte beschädigten unbeschädigt zerbrochen gebrochen zerkratzt gerissen
    defekt defekte undicht funktioniert funktionieren fehlt fehlen falsch falsche falschen falsches falscher beschrieben
    gefällt gefallen passt passen größe größen größer größere größeren größeres groß große großen großes großer klein
    kleiner kleinere spät später verspätet behalten behalte geöffnet ungeöffnet öffnen benutzt unbenutzt getragen
    ungetragen versiegelt abgelehnt ablehnen annehmen angebot bestätigen bestätigt bestätige einverstanden richtig stimmt
    ordnung abbrechen nummer deutsch möglich überlegt qualität versehentlich außerdem lässt lädt läuft hält gehört fühlt gewählt länge
    grüße grüßen höflich unmöglich rückmeldung rücksenden zurückgetreten zurücksetzen wäschen wünschen überweisung
    überzeugt verfällt überlege geöffnete rückporto fährt fällt kontaktieren bestellstatus
    lieferstatus sendungsstatus liefertermin retourenlabel retourenschein rücksendeadresse ansprechpartner kundenberater
    adresse frist kosten porto ablauf recht formular etikett schein regeln
  counts: {eine: "1", einen: "1", einem: "1", einer: "1", eines: "1", einzige: "1", beide: "2", beiden: "2", beides: all,
           keine: "0", keiner: "0", keins: "0", keines: "0", keinen: "0", alle: all, allen: all, jede: all, jeder: all,
           sämtliche: all, einige: some, einigen: some, manche: some, mehrere: some, hälfte: some, meisten: some, etliche: some,
           zweite: some, andere: some, weitere: some}
  other_names: {shirt: tshirt leiberl tee, pullover: pulli sweater jumper, hoodie: kapuzenpulli kapuzenpullover,
                sofa: couch, tasse: becher häferl, becher: tasse, sneaker: turnschuhe schuhe, smartphone: handy natel,
                laptop: notebook, fernseher: tv, jeans: hose chinos trousers pants, mütze: haube beanie hat,
                kissen: polster, fahrrad: rad velo, kopfhörer: headset, kuscheltier: stofftier plüschtier,
                plüschtier: kuscheltier, jacke: anorak jacket, glühbirne: leuchtmittel, lampe: leuchte, leuchte: lampe,
                rucksack: ranzen, geldbörse: portemonnaie geldbeutel, kleid: dress, rock: skirt, hemd: oxford,
                bluse: blouse, mantel: coat, strickjacke: cardigan, weste: vest, schal: scarf, socken: socks,
                stiefel: boots, badeanzug: swimsuit, schlafanzug: pyjama pajama pajamas, schwarz: black, weiß: white,
                blau: blue navy, grün: green olive, rot: red, grau: grey gray, gelb: yellow}
  # Many plurals are the singular again, so `just_one` goes by the article and the verb.
  plural: "(e[rln]|[rl]n|[^s]s|schuhe|stifte|ringe|hefte|[aou]e\\w+e)$"

synonyms:
  "(leider|einfach|eigentlich|halt|mal|wirklich|denn|gar|überhaupt|gerne?|eben|total|völlig|verdammt\\w*|eh|irgendwie|endlich) (?=\\w)": ""
  "(kohle|knete|kaufpreis(es)?|kaufbetrag(e?s)?|geldes)": geld
  "retour": zurück
  "\\w{0,12}erstattungs(\\w{3,})": erstattung \1
  "(?!steuer)\\w{0,14}erstattung(en)?|rück(zahlung|vergütung|überweisung|buchung)(en)?|refund": erstattung
  "(zu)?rück ?(zu)?(erstatten|zahlen|überweisen|buchen|vergüten)|erstatte": erstatten
  "(zu)?rück ?(erstattet|gezahlt|bezahlt|überwiesen|gebucht|vergütet)": erstattet
  "(?:rückgabe|rücksende|rücksendungs|rückversand|retouren|retoure?|rücknahme)(?!nier)(\\w{4,})": retoure \1
  "rückgaben?|rücksendung(en)?|retouren|rücknahme|rückversand": retoure
  "(?:storno|stornierungs)(\\w{4,})": stornierung \1
  "(umtausch|widerruf|rücktritt|reklamation)s?(frist|recht|belehrung|formular|bedingungen|regeln|status|erklärung|button|funktion)e?n?s?": \1 \2
  "\\w{0,10}storno|stornierungen|annull?(ierung|ation)": stornierung
  "stornier(e|n|st)?|annull?ieren?|canceln": stornieren
  "annull?iert|gecancelt": storniert
  "geld (wieder ?(zurück|haben|bekommen)?|zurück ?(haben|geben|bekommen|erhalten|kriegen))": geld zurück
  "zurück ?(zu)? ?(geben|schicken|senden|bringen|gebe|schicke|sende)|retour(schicken|geben|senden)|retourniere?n?|rücksenden": zurückgeben
  "zurück ?(geschickt|gesendet|gesandt|gegeben|gebracht)|retourniert|retourgeschickt": zurückgeschickt
  "(?:schicke?|sende|gebe?|geht|gehen|soll|sollen|muss|müssen) ((?:(?!geld |nicht )\\w+ ){0,6})zurück": \1zurückgeben
  "zurück (zu )?(ziehen|nehmen|treten)": zurück\2
  "zurückzu(ziehen|nehmen|treten)": zurück\1
  "krieg(e|en)?|bekomm": bekomme
  "gekriegt": bekommen

words:
  end: (?= [.,!?]|$)
  start: ^|(?<=[.,!?] )
  det: (der|die|das|den|dem|des|(mein|dies|ein|unser|ihr|eur)(e[mnrs]?)?)
  the: ((der|die|das|den|dem|(mein|dies|ein|ander)(e[mnrs]?)?|größe|alle|beiden?|von|bitte|aber|nur|auch|noch) ){0,4}
  soft: leider|aber|jedoch|auch|noch|schon|bereits|immer|gar|überhaupt|einfach|echt|wirklich|total|völlig|komplett|absolut|sehr|so|doch|eigentlich|jetzt|mir|uns|ich|wir|bitte|gerne?|dann|wohl|allerdings|nun|bisher
  is: ((ist|sind|war|waren|hat|haben|wurde|wurden|kam|kamen|scheint|alle|beide|selbst|an sich|etwas|so weit|<soft>) ){0,5}
  it: es|er|sie|ihn|das|die|der|den
  not: nicht|nie|niemals|nichts|kein(e[mnrs]?|s)?
  # Up to four words that don't end the clause.
  few: ((?!(und|aber|weil|sondern|oder) )\w+ ){0,4}
  parcel: bestellung(en)?|paket|lieferung|sendung|waren?|artikel|produkte?|sachen|zeug|auftrag|_
  thing: artikel|produkte?|waren?|farben?|modell|bestellung|paket|lieferung|version|variante|sorte|marke|teile?|sachen|ausführung|typ|buch|motiv|_
  part: \w{0,12}(deckel|schrauben?|kabel|knopf|knöpfe|anleitung|griff|henkel|bein|fuß|sender|ladegerät|batterien?|schlüssel|riemen|gurt|stecker|adapter|netzteil|fernbedienung|zubehör|aufsatz|kappe|dichtung|halterung|akku|seiten|rollen?)|(einzel|bau|klein)teile?
  broken: |
    (kaputt|beschädigt|zerbrochen|(ab|an|durch|aus)?gebrochen|(zer|ver)kratzt|(zer|ge|einge|aufge|abge)rissen|(zer|ge)sprungen|(ver|zer|einge)beult|(zer|einge)drückt|zerquetscht|verbogen|(zer|ge|abge)splittert|(abge|ge|aufge)platzt|zerstört|demoliert|zertrümmert|zerdeppert|zerbröselt|zerfetzt|aufgeweicht|verfault|verwelkt|zerschlagen|zerschrammt|abgestoßen|aufgeschlitzt|ausgefranst|angeschlagen|eingedellt|geknickt|verschmutzt|schmutzig|dreckig|abgeknickt|ranzig|vertrocknet|ausgetrocknet|fleckig|durchnässt|verschimmelt|schimmelig|verdorben|geschmolzen|ausgelaufen|verrostet|rostig|ramponiert|lädiert|löchrig)(e[mnrs]?)?
    kaputtgegangen|(zu|in die) (bruch|brüche)|bruchschaden|glasbruch|schrammen?|laufmasche|naht (\w+ ){0,2}(offen|auf|aufgegangen)|kratzern?|dellen?|beulen?|riss(en?)?|sprung|sprünge|loch|löchern?|fleck(en)?|macken?|scherben|schimmel|(transport|wasser|total)?(schaden|schäden)|beschädigung(en)?|((?<=ist )|(?<=sind ))(hin|hinüber|futsch|im eimer)(?= [.,!]|$)
  faulty: (defekt|undicht|fehlerhaft|mangelhaft|funktionslos)(e[mnrs]?)?|leckt|lecken|tropft|(?<=_ )tropfen|flacker[tn]|überhitzt|wackel[tn]|wackelkontakt|klapper[tn]|klemm(t|en)|spinnt|streikt|tot|durchgebrannt|(material|produktions|herstellungs)fehler|fehlfunktion
  misfit: (zu|bisschen|etwas) (klein|groß|eng|weit|kurz|lang|breit|schmal|knapp|locker)(e[mnrs]?(?<!lange))?|drück(t|en)|scheuer[tn]|spannt|kneif(t|en)|zwick(t|en)
  works: funktionier(t|en)|funzt|geht|gehen|läuft|laufen|lädt|laden|startet|heizt|kocht|leuchte[tn]|reagiert|schließt|hält|halten|dreht|saugt|druckt|verbindet|koppelt|kühlt|tut|mahlt|pumpt|fährt|fliegt|rastet|schaltet|springt|klingelt|zündet|schneidet|klebt|spielt|brennt|wärmt|misst|sprüht|bläst|öffnet
  fault: |
    <broken>|<faulty>|<misfit>|falsch(e[mnrs]?)?|fehl(t|en|te|ten)|gefälscht|verloren|anders|billig|hässlich|schlecht|läuft aus|zu spät
    (<works>|pass(t|en)|gefällt|gefallen|steht|mag|brauche?|will|möchte|lässt sich|wird|kam|kamen|entspricht) (<soft> ){0,4}(nicht|nie)
    (nicht|nie) (\w+ )?(angekommen|geliefert|dabei|erhalten|bekommen|da|wie|im paket|an|funktioniert|passt|gefällt|ok|in ordnung)
  fine: |
    (ok|gut|super|top|prima|perfekt|toll|schön|klasse|heil|heile|ganz|intakt|einwandfrei|unbeschädigt|unversehrt|in ordnung|tadellos|bestens|richtig|wunderbar|wunderschön)(?= [.,!?]|$| (aber|und|nur|der|die|das|den|_|angekommen|an|geblieben|danke|ich|bis auf|außer)\b)
    nicht (kaputt|beschädigt|defekt|betroffen|das problem)|kein problem|bleib(t|en)(?! (<soft> )*(nicht|stehen|aus|hängen|kalt|dunkel|schwarz))
    (pass(t|en)|funktionier(t|en)|gefällt|gefallen|sitzt)(?! (\w+ ){0,4}(nicht|nie|kaum|schlecht|zu|nur|null|weder)\b)|(kann|können|darf|soll|sollen) bleiben
  return: zurück\w*|retour\w*|rück(gabe|send|erstatt|zahl)\w*|erstatt\w*|storn\w*|annull?ier\w*|\w{0,3}tausch\w*|ersatz|ersetzen|reklam\w*|widerruf\w*|streichen|rausnehmen|entfernen|raus|löschen|weg|abbestellen|nicht (mit|ver)?(schicken|senden|liefern)
  either: erstattung|erstatten|erstattet|retoure|zurückgeben|zurückgeschickt|umtausch(en)?|umgetauscht|tauschen|stornieren|stornierung|widerruf(en)?|rücktritt|zurücktreten|geld zurück|reklamation|reklamieren|zurücknehmen
  money: erstattung|geld|gutschrift|betrag|zahlungseingang|geldeingang
  staff: \w{0,10}(mitarbeiter|berater|betreuer|sachbearbeiter|ansprechpartner)(in|n|innen)?|mensch(en)?|person|agent(en)?|vorgesetzte[nrm]?|chef(in)?|geschäftsführ~|(team|filial|abteilungs|schicht)leiter(in)?|kolleg(en?|in)|personal|live ?chat|operator|manager
  desk: kunden(service|dienst|support|betreuung|hotline)|support|service|hotline|jemande?[mn]?|team|inhaber(in)?|verkäufer(in)?
  reach: sprechen|spreche|reden|chatten|schreiben|telefonieren|verbinden?|verbindet|verbunden|weiterleiten|weitergeleitet|durchstellen|erreichen?|kontaktieren?|kontakt|anrufen
  suppose: was (ist|passiert|wäre|mache ich) (, )?(wenn|falls)|falls|wenn|angenommen|sollte (es|er|sie|das|die|der|etwas|mir)
  may_i: (kann|könnte|darf|muss|bekomme|habe) (ich|man)|können wir|(ist|wäre|geht|gibt) (es|das|eine?)|möglich|bekommt man
  got: erhalten|bekommen|angekommen|eingetroffen|geliefert|zugestellt|gekommen|eingegangen
  received: (?<!nicht )(?<!nie )(?<!nichts )(erhalten|angekommen|geliefert|ausgepackt|anprobiert|geöffnet)
  not_goods: |
    \w{0,12}codes?|gutschein|coupon|passwort|benutzername|log ?in|einloggen|anmeldung|anmelden|kundenkonto|newsletter
    webseite|website|homepage|seite|app|link|suche|kasse|checkout|warenkorb|internet|kreditkarte|zahlung|paypal|tracking\w*|sendungs(nummer|verfolgung)|\w*button|bezahl\w+
  own_slip: |
    (?<!als )(?<!wie )falsch(e[mnrs]?)? (\w+ )?(bestellt|gekauft|ausgewählt|gewählt|angeklickt|ausgesucht)|verklickt|vertan|zu viele? (bestellt|gekauft)|ein versehen
    falsche[ns]? (\w+ )?(in den warenkorb|erwischt|genommen|eingegeben|angegeben)
  mishap: |
    (he)?runter ?(gefallen|geworfen|geschmissen)|(hin|um)gefallen|fallen (ge)?lassen|um(gestoßen|geworfen)|dr(auf|über) ?(getreten|gesetzt|gesessen|gefahren)|gestürzt|sturz|unfall|verschüttet
    (aus der hand|ins wasser|auf den boden) (gefallen|gerutscht)|zu heiß gewaschen|hängen ?geblieben|angeknabbert|zerbissen|zerkaut|mir (\w+ ){0,3}(gefallen(?<!nicht gefallen)(?<!gut gefallen)|gerutscht)
  not_a_parcel: erstattung|geld|gutschrift|betrag|\w{0,12}(code|mail|link|bestätigung|rechnung|nummer|etikett|label)|antwort|rückmeldung|rückruf|nachricht|sms|newsletter|beleg|info
  # A finite verb that opens a question.
  asks: |
    (kann|könnte|darf|dürfte|muss|soll|bekomme|bekommt|brauche|braucht|habe|hat|zahle) (ich|man)|(können|könnten|haben|nehmen|bieten|erstatten|akzeptieren) sie
    (könnt|habt|nehmt|bietet|erstattet|ersetzt|tauscht|zahlt|macht|akzeptiert) ihr|(gibt|geht|stimmt) es|gilt|gelten|zählt|zählen|kostet|verfällt|verfallen
    (ist|sind|wird|werden|wurde|geht|reicht|liegt) (es|das|der|die|eine?|meine?)
  postage: versand(kosten|gebühr(en)?|pauschale)?|porto(kosten)?|liefer(kosten|gebühr(en)?)|hinsendekosten
  other_kind: |
    (größer|kleiner|länger|kürzer|ander|nächst|nächstgrößer|nächstkleiner|richtig|passend)e[nmr]? (größe|farbe|nummer|länge)
    (nummern?|größen?) (größer|kleiner)|in (größer|kleiner|länger|kürzer)|eine?[ns]? (größer|kleiner)e[ns]?(?= [.,!?]|$| haben| bekommen| schicken| _)
  size: größe \w+|x{0,3}[sl]|m|[2-5]\d
  colour: schwarz|weiß|blau|rot|grün|gelb|grau|braun|beige|rosa|pink|lila
  want: will|möchte|hätte|brauche?|bräuchte|wünsche|bekomme|nehme|benötige|würde
  all: alles( andere| übrige)?|(der|den) rest|(die|alle) (anderen|übrigen)( sachen| artikel)?|sonst alles
  except: außer|bis auf|abgesehen vo[nm]|mit ausnahme( von)?|ausgenommen
  number: \d+|zwei|drei|vier|fünf|sechs|acht|zehn|zwölf
  unknown: (?!(<soft>|<fault>|<return>|<fine>|<det>|<number>|karton|verpackung|paket|hallo|alle|alles|beide|zwar|davon|eins|möchte|will|würde|habe|deshalb|daher|muss|müssen|soll|sollen|geht|gehen|kam|kamen|hat|haben|sind|war|waren|ist|sie|es|nicht|nur|teilweise|außerdem|innen|\w+lich)\b)[a-z]{4,}
  major: euros?|eur|franken|fr|chf|stutz|dollar|pfund
  called: ( (nummer|id|code|ist|war|lautet|wäre|mit der|hat die)){0,4}
  request: \w{0,12}(anfrage|antrag)|erstattung|retoure|reklamation|vorgang|fall|beschwerde
  ours: <request>|stornierung|umtausch|ersatz(lieferung)?|widerruf|gutschrift
  under_way: erstattung|erstattet|gutschrift|gutgeschrieben|geld(?! zurück| (wurde |ist )?(schon )?(abgebucht|abgezogen))|zurückgeschickt|retoure
  either_will_do: |
    (erstattung|geld|erstatten) (\w+ ){0,2}oder (\w+ ){0,3}(ersatz~|ersetzen|\w*tausch~|neue~|repar~)
    (ersatz~|ersetzen|\w*tausch~|neue~|repar~) (\w+ ){0,2}oder (\w+ ){0,3}(erstattung|geld|erstatten)
  another_size: |
    (<want>|kann|könnte?n?|können|schick~|send~|bitte|lieber|sondern|gegen|(haben|habt|gibt) (sie|ihr|es)) ((?!(nicht|gekauft|weil|woanders|schon) )\w+ ){0,7}<other_kind>(?! (\w+ )?(woanders|gekauft|kaufen|bestellt|bestellen|geschickt|geliefert|erhalten))
    <start>(eine |die )?<other_kind>(?! (\w+ )?(gekauft|bestellt|geschickt|geliefert|erhalten|bekommen|als))|<other_kind> (, )?(bitte|wäre|nötig|möglich)
    (<want>|kann ich|könnte ich|lieber|stattdessen|schicken sie|schickt) ((?!(nicht|weil) )\w+ ){0,4}((gleiche|selbe|dasselbe|stattdessen|lieber|dafür)n? (\w+ ){0,2}|(es|sie|ihn|das|die|den) )in (<size>|<colour>)(?! (\w+ )?(zurückgeben|stornieren|behalten|bestellt|reklamieren))
    (brauche?|bräuchte|hätte|benötige|lieber|stattdessen) (ich )?(stattdessen |lieber |eher |doch )?(eine? |die |in |_ in )?<size>(?= [.,!?]|$| statt| bitte)
    (haben sie|habt ihr|gibt es) (\w+ ){1,4}in <size>(?= [.,!?]|$| da)|größe (ändern|wechseln)|(gleiche|selbe|dasselbe)n? (\w+ )?(, )?(nur|aber) (größer|kleiner|länger|kürzer)
    (ginge|geht|gäbe|gibt|kann|könnte?n?|können|bitte|lieber|gerne?|besser|nochmal|einmal) ((?!(nicht|weil|nur) )\w+ ){0,4}in <a_size>(?= [.,!?]|$| bitte| haben| bekommen| schicken| möglich)
    <a_size> (wäre|wären|würde|müsste|dürfte|sollte) (\w+ ){0,2}(besser|richtig|richtige|passen|passend|gut|super|ideal|möglich)(?! gewesen)
    <a_size> (zu)?(schicken|senden|liefern|probieren|ausprobieren|versuchen|nehmen)|(schickt|schicken sie|sendet|senden sie) (mir |uns |bitte |doch |lieber ){1,3}<a_size><end>
    (hättet|hätten) (ihr|sie) (\w+ ){0,3}(<other_kind>|in <a_size>)|(geht|ginge|gibt es|habt ihr|haben sie) (auch|noch|stattdessen) <a_size>(?= [.,!?]|$)
    (gibt es|habt ihr|haben sie) (<it>) (auch|noch) (größer|kleiner|länger|kürzer)(?= [.,!?]|$)
  withdrew: |
    (habe|hatte|haben) ((?!und |möchte |will )\w+ ){0,9}(?<!zu )widerrufen(?! wollen)|zurückgetreten|(meinem|meines|auf meinen|nach dem|seit dem|trotz) (widerruf|rücktritt)s?(?! recht)
    (widerruf|rücktritt) (\w+ ){0,4}(eingegangen|angekommen|erhalten|bearbeitet|geschickt|erklärt|gesendet)|(status|stand) (\w+ ){0,2}(widerruf|rücktritt)s?
  undo: zurückziehen|zurücknehmen|rückgängig|stornieren|abbrechen|löschen|schließen|aufheben|stoppen|widerrufen
  takes_back: |
    (<request>|stornierung) (<soft> |wieder ){0,3}<undo>|(widerruf|rücktritt) (<soft> |wieder ){0,3}(zurückziehen|zurücknehmen|rückgängig)
    (ziehe?n?|nehme?) (\w+ ){0,3}(<request>|stornierung|widerruf|rücktritt) (<soft> |wieder |hiermit ){0,2}zurück
    (stornieren|löschen?|schließen?|widerrufe) (sie )?(bitte )?(meine?n?|die|den) (<request>|stornierung)
  # What breaks in a customer's life, and is given as the reason for something else.
  not_ours: auto|wagen|heizung|waschmaschine|umzug|urlaub|reise|hochzeit|termin|deal|beziehung|knie|knöchel|hand|finger|zeh|rippe|schulter
  box: \w{0,8}(karton|verpackung)|schachtel|umschlag
  a_size: (eine?[nm]? |die |das |der |in |größe |_ in ){0,3}(x{0,3}[sl]|m|[2-5]xl|[2-5]\d(er)?)
  alter: (ab|um)?änder(n|e|ung|t)|geändert|korrigier~|korrektur|aktualisier~|anpass(en|ung)|berichtig~|wechs(eln|el)|umleit~|umstellen|tauschen|(adress|größen|farb|bestell)\w{0,6}änderung
  address: (?<!mail )(?<!retoure )(liefer|versand|rechnungs|zustell|empfänger|arbeits|firmen|büro)?(adresse|anschrift)|hausnummer|postleitzahl|straße|straßenname|wohnungsnummer
  discount: \w{0,12}(rabatt|gutschein|aktions|promo|coupon)\w{0,6}|code
  not_yet_sent: vor (dem )?versand|bevor (\w+ ){1,5}(verschickt|versendet|versandt|rausgeht|verschicken|versenden)|noch nicht (verschickt|versendet|versandt|raus)

intents:
  refund:
    3 names a refund: erstattung|erstatten|geld (\w+ )?zurück|chargeback|entschädigung|(will|möchte|verlange|fordere) (\w+ )?mein geld|preisnachlass|minderung
    3 names a return: retoure|zurückgeben|reklamieren|reklamiere|reklamation|rma|(nehmen sie|nehmt) … zurück(?<!anfrage zurück)|_ (bitte |wieder )?zurück
    2 hints at one: zurücknehmen|umtauschen|erstattet (bekommen|haben|mir)|loswerden
    1.5 asks for one: |
      (kann|darf) ich (<it>|diese~) (bitte |noch )?(zurückgeben|umtauschen)(?=[ ?]*$)|(kannst du|könnt ihr|können sie) (mir |uns )?(\w+ ){0,3}(umtauschen|erstatten|ersetzen|zurücknehmen)
      (will|möchte|hätte|verlange|fordere|bitte um|brauche|wünsche|erwarte) (\w+ ){0,5}(eine (\w+ )?erstattung|geld zurück|zurückgeben|reklamieren)
      (retoure|erstattung) (anmelden|beantragen|starten|einleiten|anfordern|machen|veranlassen)|retoure (etikett|label|schein)
    3 the parcel is gone for good: |
      (nie|niemals) (\w+ ){0,2}<got>|kam (\w+ )?nie & !<not_a_parcel>
      verloren(gegangen)?|verschwunden|verschollen|gestohlen|geklaut & <parcel> & !(<not_a_parcel>|zettel|passwort) (\w+ )?verloren
      leere[sn]? (paket|karton|schachtel)|(paket|karton|schachtel) … leer
      (als|laut|angeblich|steht|sagt|zeigt|status) … (zugestellt|geliefert) & <not>|wo|niemand
      fehl(t|en|te|ten)|nicht (im (paket|karton)|dabei|drin)|bestellt … nur … <got>|<got> (, )?<the>_ nicht<end> & !<not_a_parcel>
      zu spät (<got>|an)|(kam|kamen) … zu spät
    3 it is not coming: (nie|niemals) (angekommen|geliefert|eingetroffen) & !<money>
    -4 wants none: steuer~|finanzamt|keine (erstattung|retoure) (nötig|gewünscht)|(will|möchte|brauche) (\w+ )?(keine (erstattung|retoure)|nichts zurückgeben)
    -2 a cancellation brings its money back anyway: stornieren|stornierung & !<received>
    -1.5 only supposes: was (ist|passiert|wäre) (, )?wenn|falls|wenn ich … (kaufe|bestelle)
    -9 has had it: &grateful |
      (danke|dank|merci) (\w+ ){0,2}für (die |das |ihre |eure )?(\w+ )?(erstattung|retoure|hilfe|gutschrift|abwicklung|bearbeitung|stornierung) & !<not>|aber|wann|wo|\?|möchte|will
      (erstattung|geld|gutschrift) (\w+ ){0,3}(erhalten|bekommen|angekommen|eingegangen|da|drauf|auf dem konto|geklappt|gekommen|kam) & danke|dank|bedanken|super|merci|prima|perfekt|top & !<not>|aber|wann|wo|\?|nur
  cancel:
    5 says so: stornieren|stornierung|storniert (bitte|das|die|meine|es|werden|haben)|cancel|abbestellen & !newsletter|abo
    4 in other words: |
      (bestellung|auftrag|kauf|versand|lieferung) (<soft> |wieder |sofort ){0,3}(stoppen|abbrechen|löschen|zurückziehen|zurücknehmen|rückgängig|aufheben|streichen|anhalten|aufhalten|zurückhalten|absagen)|bestellung … (zu stoppen|bitte löschen)|bevor … (verschickt|versendet|rausgeht) … stoppen|stornierbar
      (stopp|lösch|streich|brech|brich)(e|en|t)? (sie )?(bitte )?(meine|die|den) (bestellung|auftrag|versand)|ziehe (meine|die) bestellung zurück
      nichts? (mehr |erst |davon )?(verschicken|versenden|losschicken|rausschicken|mitschicken|ausliefern|liefern|(ein)?packen)(?! können)|raus ?nehmen|_ (bitte )?(streichen|löschen|raus)<end>|aus (der|meiner) bestellung (\w+ )?(nehmen|entfernen|streichen|löschen|raus~)
      (doppelt|zweimal|2 (x|mal)) (bestellt|aufgegeben|abgeschickt)|doppelbestellung & !abgebucht|berechnet|<received>
      (will|möchte|brauche) (die|meine|diese) bestellung (doch )?nicht
      (versehentlich|aus versehen|irrtümlich) … (bestellt|aufgegeben|gekauft) & !<received>|zurückgeben
    -5 not an order, or not now: |
      (abo|abonnement|mitgliedschaft|konto|newsletter|reservierung|termin|flug|hotel) (\w+ )?stornieren|nichts? (mehr )?stornieren & !kann|_
      (warum|wieso|weshalb) … storniert
  status:
    6 asks after it: |
      (wo (ist|bleibt|bleiben)|wann (kommt|bekomme|erhalte|wird|ist|habe|erfolgt|kann ich mit|überweis~|zahl~)) (\w+ ){0,4}(<money>|ersatz~)
      wann … (erstattet|gutgeschrieben|erstatten)|(erstattung|geld) (\w+ )?(wann|wo)(?=[ ?.]*$)|was (ist|wird|macht) (\w+ ){0,2}meine[rm]? (<ours>|geld)
      (status|stand|update|neuigkeiten|neues|bearbeitungsstand|nachfrage|nachfragen|rückfrage|wie (steht|sieht) es|wie weit|zwischenstand|sachstand) (\w+ ){0,4}(<ours>|widerrufs|antrags|umtauschs)(?! (recht|frist|bedingungen))
      <ours> (schon |bereits )?(durchgegangen|bestätigt|erhalten|angekommen|eingegangen|unterwegs|bearbeitet|erledigt|geprüft|raus|durch|da) \?
      <ours> (immer )?(noch )?nicht (erhalten|angekommen|da|verbucht|bearbeitet|bestätigt|erfasst)|<ours> (verfolgen|verspätet|unvollständig)|bestätigung (für|der|meiner) (\w+ )?stornierung & !stornieren|bitte um
      (auf|wegen|zu) meine[mnr]? <ours> … keine (antwort|reaktion|rückmeldung)|(habt ihr|haben sie) (den|die|das) (ersatz~|umtausch) schon|(wochen|tage|monate?) ohne <money>
      <ours> (status|stand)|^(status|bearbeitungsstand|sachstand)(?=[ ?.]*$)
      warten? (\w+ ){0,7}auf (\w+ ){1,2}(<money>|ersatz~|umtausch)
      (erstattung|gutschrift|geld(?! zurück| (\w+ )?abgebucht)|betrag) <few>(nicht|nie) (\w+ ){0,3}(erhalten|bekommen|angekommen|eingegangen|da|gutgeschrieben|erstattet|überwiesen|konto|erfolgt|sichtbar|gekommen|drauf|zurück)
      (noch|bisher|heute|jetzt) (immer )?keine?n? (<money>|cent)|keine?n? <money> (\w+ ){0,3}(erhalten|bekommen|eingegangen|konto|gesehen)
      (noch|bisher) (nicht|nichts) (erstattet|gutgeschrieben|überwiesen)|(zurückgeschickt|storniert|widerrufen) … (kein|keine|nicht|nichts) (<money>|erstattet|gehört)
      (erstattung|gutschrift) (\w+ ){0,3}(fehlt|aus|ausstehend|offen|überfällig|verzögert|hängt)(?= [.,!?]|$| noch| immer| seit)|(fehlt|sehe) (\w+ ){0,2}(die|meine|keine) (erstattung|gutschrift)
      (ist|wurde|haben sie|habt ihr) (meine?n?|die|der|den) <ours> (\w+ ){0,3}(angekommen|eingegangen|bearbeitet|erhalten|bekommen|genehmigt|durch|raus|veranlasst|da|geprüft|bestätigt|durchgegangen|angenommen|unterwegs|geklappt)
      (hat|ist) … (stornierung|stornieren|retoure|erstattung|umtausch) … (geklappt|funktioniert|durchgegangen)|(habt ihr|haben sie|wurden?) … (fotos?|bilder|schaden~) … (geprüft|angesehen|angeschaut|erhalten|bekommen)|(sagt|steht|zeigt|laut|angeblich) (\w+ ){0,3}erstattet|(<start>|ob )(ist|wurde|haben sie|habt ihr) (\w+ ){0,4}(storniert|erstattet)(?! (werden|bekommen))
      wie lange … (meine (erstattung|retoure|reklamation)|noch … <money>)|<withdrew>
    3.5 has asked before: |
      <ours> (\w+ ){0,5}(beantragt|angefordert|angemeldet|eingereicht|gestellt|zugesagt|versprochen|genehmigt|bewilligt|veranlasst|angekündigt)
      zurückgeschickt(?! werden)|(versprochene|zugesagte|angekündigte|ausstehende)n? (<money>|ersatz~)
    2 calls it theirs: meiner? (\w+ )?(erstattung|retoure|gutschrift|reklamation|anfrage)
    2 looks at their account: kontoauszug|abrechnung|auf (dem|meinem|meiner|der) (konto|karte|kreditkarte) & <under_way>
    1.5 has been waiting: immer noch|noch immer|noch nicht|bisher|seit|warte & <under_way>
    -4 has waited for the goods: (warte|gewartet) … (will|möchte) (\w+ ){0,2}(geld zurück|erstattung)|steuer~|finanzamt
    -6 looks for the way: retoure (formular|etikett|label|schein|adresse|button)
    -9 has had it: *grateful
    9 asks only for news: ^(hallo )?(, )?(gibt es )?(schon )?(was |etwas |irgendwas )?(neues|neuigkeiten|ein update|news)(?=[ ?.!]*$)|^wie ist der (aktuelle )?stand(?=[ ?.!]*$)
  order_status:
    4 asks after a bare order number: wo (bleibt|ist|steckt)(?=[ ?.!]*$)
    2.5 asks after the parcel: |
      wo (ist|sind|bleibt|bleiben|steckt|befindet sich) (\w+ ){0,2}<parcel>|sendungs(verfolgung|nummer|status)|tracking~|(liefer|bestell|versand|auftrags|paket|zustell)(status|termin|datum)|verfolgen
      (status|stand|update|neuigkeiten|neues) (\w+ ){0,2}<parcel>|was (ist mit|macht) meine?[rm]? <parcel>
      wann … (geliefert|verschickt|versendet|versandt|zugestellt|ankommen|ankommt|eintrifft|raus)|wann (kommt|kommen|bekomme ich|erhalte ich) (\w+ ){0,2}(<parcel>|es|sie)
      warten? (\w+ ){0,6}auf (\w+ ){1,2}<parcel>|(schon|bereits|noch nicht) (\w+ )?(verschickt|versendet|versandt|unterwegs|rausgegangen)|in zustellung
      sollten? (\w+ ){0,4}(da sein|kommen|ankommen|geliefert|eintreffen) & !<money>
  policy:
    9 names the rules: |
      <either> (richtlinien?|bedingungen|regeln?|regelung(en)?|frist(en)?|recht|belehrung|gebühr(en)?|kosten|porto|zeitraum|politik|garantie|adresse|anschrift|möglichkeit(en)?) & !gebrauch|hiermit|nutzen|ausüben|berufe|mache
      (richtlinien?|bedingungen|regeln|frist|voraussetzungen) … <either>|(welchen|welche) (\w+ )?(fällen|umständen|gründen?|artikel|produkte|waren) … (<either>|ausgeschlossen)
      (bieten sie|bietet ihr|akzeptieren sie|akzeptiert ihr|gibt es) (\w+ ){0,3}(retoure|umtausch|erstattung)(?<!meiner retoure)(?<!meiner erstattung)(?<!meinem umtausch)(?<!zur erstattung)(?<!zur retoure)
      (wie lange|wie viele? (tage|zeit|wochen)|bis wann) (habe ich|hat man|kann (ich|man)|darf (ich|man)|ist|muss|gilt) (?!meine)[\w, ]{0,50}?<either>
      wer (zahlt|bezahlt|trägt|übernimmt) … (retoure|<postage>|kosten|rückporto|zurückgeben)|(muss ich|was kostet|kostet) (\w+ ){0,3}(retoure|rückporto)( \w+){0,2}(?<!anmelden)(?=[ ?]*$| zahlen| bezahlen| selbst)
      (retoure|umtausch) (\w+ ){0,3}(kostenlos|kostenfrei|gratis|kostenpflichtig)|kostenlose[rn]? (retoure|umtausch)|(kostenlos|kostenfrei|gratis) (zurückgeben|umtauschen)
      wie (funktionier(t|en)|läuft|laufen) (\w+ ){0,4}<either>|wohin … (zurückgeben|retoure|schicken|senden)|(welche|die) adresse … (retoure|zurückgeben)|adresse für (\w+ )?retoure
      (bekomme ich|bekommt man|werden|wird|erstatten sie|erstattet ihr) (\w+ ){0,4}<postage> (\w+ ){0,3}(zurück|erstattet|wieder|zurückgeben)|(erstatten sie|erstattet ihr) auch … <postage>
      (ist es|bin ich) (\w+ ){0,4}zu spät … <either>
    5.5 asks in general: |
      agb|(vom|von der) (umtausch|retoure|widerruf) ausgeschlossen|erstattungsfähig|(kann|darf|muss|bekommt) man … <either>
      (wie lange|wie schnell|wie viele (\w*tage|wochen)) … <either>
      <suppose> ([\w,]+ ){0,7}(nicht (\w+ )?(passt|passen|gefällt|gefallen|zufrieden|mag|funktioniert)|<broken>|defekt|falsch~|<misfit>|anders überlege) & <may_i>|^was & <either>|^was
      <either> (\w+ )?(, )?(wenn|falls) (\w+ ){0,5}(nicht|<broken>|defekt|zu) & <may_i>
      (falls|wenn) ich (\w+ ){0,3}<either> & <start>(muss|müssen|brauche|braucht|kostet|bekomme|bekommt|was|wer)
      (reduziert|geöffnet|benutzt|getragen|personalisiert|gebraucht|graviert)e[nrs]? \w+ … <either>|(sale|angebots) ?(artikel|ware) … <either>
      ohne (\w+ )?(\w*verpackung|karton|kassenbon|beleg|rechnung|etikett(en)?|ovp|grund) … <either> & <may_i>
      <either> (\w+ ){0,2}(im laden|im geschäft|filiale)|(im laden|im geschäft|filiale) (\w+ )?<either>
      nach \w+ (tagen|wochen|monaten) noch (\w+ )?<either>|(frage|infos?|informationen) (zur|zum|zu|über) (?!meine)(\w+ )?<either>
    3 asks, and speaks of no purchase of theirs: |
      (<start>|(?<=, ))(<asks>|was (ist|gilt)|wie (teuer|viel zeit)|welche) [\w, ]{0,70}?<either> & !mein~|_|<broken>|<faulty>|<misfit>|bitte|schon|mir|uns|hier|<received>|<undo>|(kann|darf) ich (<it>|diese~|eine?|etwas|was)
    2.5 asks what is usual: normalerweise|üblicherweise|generell|grundsätzlich|allgemein|in der regel & <either>
    -3 makes a request: ich (will|möchte) (\w+ ){0,4}(zurückgeben|erstattung)(?! (, )?(wenn|falls))
  human:
    10 asks for one: |
      (mit|zu|an|zum|zur) (\w+ ){0,2}(<staff>|<desk>) (\w+ ){0,2}(sprechen|reden|chatten|schreiben|telefonieren|verbinden|verbunden|weiterleiten|durchstellen)
      (<staff>|<desk>) (sprechen|reden)|(verbinden?|verbindet|leiten?|stellen?) (sie )?mich … (<staff>|<desk>|weiter|durch)
      (echte|richtige|reale|menschliche|lebendige)[nmrs]? (<staff>|hilfe|support|kundenservice|wesen)|(bist du|sind sie|ist das|ist da) (eine? )?(echt|mensch|bot|roboter|ki|maschine)
      (will|möchte|brauche|hätte|verlange|gib mir|hol|geben sie mir) (\w+ )?(eine?n?|den|ihren|deinen) <staff>|(kein|keinen|keinem|nicht mit (einem|einer|dem)) (chat ?)?(bot|roboter|maschine|ki|computer)
    4 looks for one: |
      <reach> … (<staff>|kundenservice|kundendienst|support|hotline)|(<staff>|<desk>) (\w+ ){0,2}(erreichen|kontaktieren|anrufen|erreichbar)
      ^(\w+ )?(<staff>|kundenservice|kundendienst|support|hotline)(?=( bitte| jetzt| sofort)?[ .?!]*$)
      rückruf|(rufen sie|ruft|ruf) mich … (an|zurück)|mich (\w+ )?(anrufen|zurückrufen)|beschweren|beschwerde einreichen|beschwerdestelle|durchstellen|weiterverbinden

wishes:
  # Widerruf in Germany (§§ 355 and 356a BGB), and Rücktritt in Austria (§§ 11 and 13 FAGG).
  contract: |
    widerruf(e|en)?|rücktritt|zurücktreten|(trete|treten) … zurück|fagg|fernabsatz~|(355|356 a) bgb & !<withdrew>|<takes_back>|einwilligung|newsletter|werbung|lastschrift|mandat|fahrrad mit rücktritt
    (kauf)?vertrag (\w+ )?(kündigen|auflösen|stornieren|rückgängig|rückabwickeln)|hiermit widerrufe
  either_withdrawal: ^(ich )?((will|möchte) )?(es |das |alles )?(bitte )?(zurückziehen|ziehe (es |das |alles )?zurück)(?=( bitte)?[ .!]*$)
  withdraw: |
    <takes_back>
    (will|möchte|brauche) (ich )?(doch )?(keine (erstattung|retoure|stornierung)|(die|meine) (erstattung|retoure|stornierung) (doch )?nicht)(?= mehr| ,|[ .!]*$) & !ersatz~|\w*tausch~|neue~|sondern|repar~
    (doch|bitte) (\w+ )?nicht (mehr )?stornieren|^nicht stornieren|stornieren (sie )?(\w+ ){0,2}doch nicht|doch nicht (mehr )?zurückgeben|doch keine (stornierung|retoure) & !_|sondern|\w*tausch~|\?
    (will|möchte) (es|sie|ihn|die bestellung) doch (noch )?haben
  contest: |
    (menschen|mitarbeiter) (über)?prüfen lassen
    widerspruch|einspruch|widerspreche|anfechten|(entscheidung|ablehnung) … (nicht|falsch|unfair|ungerecht)|nicht … (entscheidung|ablehnung)|akzeptiere (die|diese) (entscheidung|ablehnung) nicht
    (warum|wieso|weshalb) … abgelehnt & !karte|kreditkarte|zahlung
    (das ist |^)(unfair|ungerecht|nicht fair)|(noch ?(ein)?mal|erneut|noch) (über)?prüfen(?= [.,!?]|$| lassen) & !ob
  no_order_number: |
    keine (bestell)?nummer|ohne bestellnummer|(bestellnummer|die nummer) (\w+ ){0,3}(nicht|verloren|vergessen|verlegt|weg)(?! (gefunden )?werden)|wo (finde ich|steht|ist) (die|meine) (bestell)?nummer
    ^(die )?(habe|finde|weiß|kenne) ich nicht(?=( mehr| zur hand| da)?[ .!]*$) & !^weiß
    ^(ich )?(habe|finde) (ich )?(keine|(sie|die) nicht)(?=( mehr| zur hand)?[ .!]*$)
  shipping: |
    (?<!und die )(?<!und )(?<!inkl )(?<!inklusive )(?<!samt )(?<!plus )(?<!mit )(?<!auch die )<postage> (<soft> )?(zurück|erstatten|erstattet|wiederhaben) & !auch|sowie|außerdem|zusätzlich|<broken>|<faulty>
    (erstattung|erstatten) (sie )?(mir )?(bitte )?(nur )?(der|die|des|für die|für den) <postage>(?! (und|auch))|nur (die|das) <postage>
  overcharge: |
    zu viel (\w+ )?(berechnet|abgebucht|bezahlt|gezahlt|abgezogen|verrechnet|kassiert|überwiesen|belastet|verlangt)|(<major>|\d+) zu viel|mehr (\w+ )?(berechnet|abgebucht|bezahlt|abgezogen|verrechnet)
    (preis)?differenz|falsche[nr]? (preis|betrag)|(rabatt|gutschein)\w* (\w+ ){0,2}nicht (abgezogen|berücksichtigt|angerechnet|verrechnet)|statt … (berechnet|abgebucht|bezahlt)|(berechnet|abgebucht|abgezogen) … statt
    (stand|steht|laut|angezeigt|sollte) (\w+ ){0,3}\d+ … (abgebucht|abgezogen|berechnet)
  store_credit: |
    (shop|kunden|einkaufs)? ?guthaben|(als|lieber|gegen|möchte|will|nehme|hätte) (einen |den )?(einkaufs|waren)?gutschein & !(mit|per|vom) (\w+ ){0,2}(guthaben|gutschein)|bezahlt|eingelöst|(erstattung|geld)( zurück)? oder|oder (\w+ ){0,2}(erstattung|geld)|gibt es|nur (ein )?guthaben
  replacement: |
    ersatz(lieferung|gerät|artikel|produkt)?|ersetzen|ersetzt|(um|aus|ein)?(zu)?tauschen?|(um|aus)tausch|(um|aus)?getauscht|reparieren|repariert|reparatur|nachliefer(n|ung)|nachsenden|nachschicken|neulieferung & !<either_will_do>|(geld|schaden|betrag|kosten) (\w+ )?erse~|ersatz … (gedacht|gekauft|bestellt|geholt|besorgt)|als ersatz für (meine?n?|unseren?|die|den|das) (alte|kaputte)~|ersatz (\w+ )?(gekauft|besorgt)
    (schicken|schickt|schick|senden|liefern) (\w+ ){0,4}(neue[ns]?|richtige[ns]?)|(neue[ns]?|richtige[ns]?|neu|nochmal|erneut) (\w+ )?(zu)?(schicken|senden|liefern) & !<either_will_do>|<not_a_parcel>
    (will|möchte|hätte|brauche|bekomme) (\w+ ){0,2}eine?n? neue[ns]?(?= [.,!?]|$| _| haben| bekommen) & !<either_will_do>
    <another_size> & !(?<!keine )(?<!kein )(erstattung|geld zurück)
    (bitte|lieber|dafür|stattdessen) <a_size><end>|<start><a_size> bitte & <misfit>|pass(t|en) (\w+ ){0,3}nicht & !erstatt~|geld
    (<want>|schickt|schicken|senden|sendet) ((?!(nicht|kein\w*|die|den|das) )\w+ ){0,4}(funktionierende|heile|intakte|unbeschädigte|einwandfreie|fehlerfreie)[nrs]?(?! (\w+ ){0,2}(zurück\w*|behalten)) & !<either_will_do>|erstatt~|geld zurück
    (eine?n?|zwei|drei) (andere[ns]?|neue[ns]?) (_ )?(zu)?(schicken|senden|liefern|bekommen|haben|geben)|hinterher ?(schicken|senden|liefern)|nach(reichen|geliefert|geschickt|gesendet|sendung)|(schickt|schicken sie|liefert|liefern sie|sendet|senden sie) (\w+ ){0,4}(nach|hinterher|nochmal|erneut)<end> & !<either_will_do>|<not_a_parcel>|fotos?|bild~|schon|woanders
    (bitte|könnt|können) (\w+ ){0,4}(noch )?(zu)?(schicken|senden|liefern)<end> & fehl(t|en|te|ten)|nicht (dabei|im paket)|vergessen & !<either_will_do>|<not_a_parcel>|storn~
    (bitte|<want>) (\w+ ){0,2}((dieselbe|dasselbe|denselben|gleichen?|selben?) (_ )?(noch einmal|nochmal|in heil|in ganz)|eine?[ns]? (, )?(der|die|das) (auch )?(funktioniert|geht|heil ist)) & !<either_will_do>|erstatt~|geld zurück

reasons:
  duplicate_charge: |
    (doppelt|zweimal|zweifach|(2|zwei) (x|mal)|zwei(?= abge)|2(?= abge)) (\w+ ){0,4}(abgebucht|berechnet|bezahlt|belastet|abgezogen|verrechnet|gezahlt|eingezogen|kassiert|überwiesen)
    doppel(te[nr]? )?(abbuchung|buchung|zahlung|belastung|berechnung)|(zwei|2) (abbuchungen|zahlungen|belastungen)|(doppelt|zweimal|(2|zwei) (x|mal)) (vom|von (meinem|meiner|der)) \w*(konto|karte)
  size_fit: |
    pass(t|en|te|ten) (\w+ ){0,3}nicht(?! (zu[mr]? (?!klein|groß|eng|weit|kurz|lang)|farblich))|nicht (richtig )?(pass(t|en)|gepasst)|sitz(t|en) (\w+ )?(nicht|schlecht) & !farblich|farbe passt
    falsche[nr]? größe|größe (\w+ ){0,2}(falsch|stimmt nicht)|passform & !falsche[nr]? größe (\w+ )?(geliefert|geschickt|erhalten|bekommen|gesendet)
    <misfit>|winzig|riesig|(?<=\w )(fällt|fallen) (\w+ ){0,3}(klein|groß|eng|weit)(er)? aus|(nummern?|größen?) (größer|kleiner)|(größere|kleinere)n? (größe|nummer) & !(karton|verpackung|paket|schachtel|umschlag) <is>(viel )?zu|(dauert|gedauert|warte|\w{0,8}(zeit|frist|dauer)) … zu lang|zu heiß gewaschen|trockner
    (bekomme|kriege) (\w+ ){0,3}nicht (zu|an|über)(?= [.,!]|$| den| die)|versinke|schlabber[tn]|schnür(t|en) (\w+ )?ein|schneide[tn] (\w+ )?ein|rutsche (\w+ ){0,4}(raus|heraus)|komme (\w+ ){0,2}nicht (rein|hinein)
    (in|bei|mit) der größe (\w+ )?(vertan|geirrt|verschätzt)|vermessen|(geht|gehen) nicht (in|durch|unter) (den|die|das|mein\w*|unser\w*)(?! (standby|modus))|zu (hoch|niedrig|tief|wuchtig|sperrig) für|wie ein (sack|zelt)
    (bekomme|mache?n?) (mir )?blasen|blasen (gelaufen|bekommen)|zu (dick|dünn) für
  wrong_item: |
    falsche[nrs]? <thing>|<thing> (ist|war|sind) falsch|falschlieferung|vertauscht|verwechselt & !<own_slip>
    falsch(e[nrs]?)? (\w+ )?(geliefert|geschickt|erhalten|bekommen|gesendet|eingepackt)(?<!adresse geliefert)(?<!adresse geschickt)
    nicht (das|der|die|den) (\w+ )?(, )?(was|den|die|das) ich bestellt|nicht (was ich )?bestellt(e[nrs]?)?(?<!ich nicht bestellt)|(was|etwas) (ganz |komplett )?anderes (geliefert|geschickt|bekommen|erhalten)|andere[ns]? (<thing>|größe) (geliefert|geschickt|bekommen|erhalten|als bestellt)
    bestellt (, |und |aber ){1,2}((?!(nur|nicht|nichts|nie|kein\w*|noch|heute|gestern|alle|beide|es|sie|am|erst|schon|\d+|auch|pünktlich|schnell|spät|zu|kaputt|beschädigt|defekt) )\w+ ){1,3}(bekommen|erhalten|geliefert)
    (an)?statt (\w+ ){1,6}(bekommen|erhalten|geliefert|geschickt|kam|kamen)|(kam|kamen|geliefert|gekommen|bekommen|erhalten|geschickt) (, )?(\w+ ){0,3}(an)?statt & !<number> statt|statt <number>|nur|<money>|\w*tag|gutschein|\w*tausch~|ersatz~
    bestellt (, |und |aber ){1,2}(im (paket|karton) (lag|lagen|war|waren)|drin (war|waren)|gekommen (ist|sind)|geliefert wurden?|bekommen habe ich) (aber )?(eine?n? |in |die |das )?(<colour>)(e[nrs]?)?
    (ist|sind) (<colour>) (an)?statt (<colour>|_)
    (geschickt|geliefert|bekommen|erhalten) (, |aber |obwohl )+(bestellt (war|waren|hatte ich)|ich hatte) (aber )?(<size>|<colour>|_)(?! (bestellt )?(am|für))|zwei (linke|rechte)
  not_as_described: |
    (dunkler|heller|kleiner|größer|dünner|kürzer) als (\w+ ){0,2}(beschrieben|abgebildet|angegeben|fotos?|bild(ern)?|shop)
    nicht (so )?(aus )?wie (\w+ ){0,3}(beschrieben|abgebildet|beworben|angegeben|fotos?|bild(ern)?|beschreibung|erwartet|shop|website|webseite)
    ander(s|e[nsr]? \w+) (aus )?als (\w+ ){0,3}(beschrieben|abgebildet|beworben|angegeben|fotos?|bild(ern)?|beschreibung|shop|website|webseite|online)
    (entspricht|entsprechen) (\w+ ){0,2}nicht (der|dem|den) (\w*beschreibung|fotos?|bild(ern)?|abbildung|angaben)|irreführend|fälschung|gefälscht|fake|plagiat|nicht (echt|original)|kein (echtes|original)
    (schlecht|mies|billig|minderwertig|miserabl)e[nr]? (qualität|verarbeitung)|(qualität|verarbeitung) (\w+ ){0,2}(schlecht|mies|miserabel|enttäuschend|unterirdisch)|minderwertig|hält nicht (, )?was|laut (\w*beschreibung|shop|webseite|website|anzeige|foto|bild)|(im shop|in der beschreibung|auf der (web)?seite) (stand|steht) … (aber|ist|sind) & !<major>|liefer~|\w*tage~|abge~
    (angeblich|soll|sollen|sollte|sollten) ([\w,]+ ){1,7}(etikett|schild) (steht|sagt)|angeblich (wasserdicht|echt\w*|rostfrei|leise|spülmaschinenfest|aus \w+)
    als (\w+ ){1,3}(beworben|verkauft|angepriesen|angeboten)|(auf (dem|den)|im) (fotos?|bild(ern)?|shop) (sah|sahen|wirkte|wirkten|war|waren) (\w+ ){0,4}(anders|heller|dunkler|größer|hochwertiger)|(offensichtlich|eindeutig) (schon )?(gebraucht|benutzt|getragen)
    (schwächer|lauter|leichter|schwerer|weniger|schlechter|langsamer) als (\w+ ){0,2}(beschrieben|angegeben|beworben|versprochen)|obwohl (\w+ ){0,4}(dastand|angegeben|beworben|beschrieben)
  damaged: |
    <broken>|in (\w+ )?(stücken|einzelteilen)|<part> (ist )?ab<end>|(haltbarkeit\w*|mhd) … abgelaufen
  defective: |
    eingelaufen|ausgeblichen|verblasst|abgefärbt|färbt ab|pilling|naht (ist )?(\w+ )?(offen|aufgegangen|geplatzt)
    <faulty>|läuft aus|auseinander ?gefallen|(fällt|fallen) (\w+ )?auseinander|abgefallen|ausgefallen(?<=ist ausgefallen)|den geist auf~|ohne funktion|löst sich|lösen sich
    (?<!es )(?<!das )(?<!so )(geht|gehen) (<soft> |_ ){0,3}nicht(?! (um|darum|klar|zurück\w*|(in|durch|unter) (den|die|das|mein\w*|unser\w*)))|(es|das) geht (<soft> )*nicht (mehr|an|auf|zu)
    (?!geh|tut|hält nicht (, )?was)(<works>|funktionierte) (<soft> |<it> |sich |_ |wasser |seit \w+ |von anfang an ){0,3}(nicht|nie|nichts|kein wasser)
    (nicht|nie|nichts) (mehr |richtig )?(funktioniert|funktionieren|angeht|lädt|startet|heizt|läuft)|lässt sich (\w+ ){0,2}nicht|tut (sich )?(nichts|es nicht)|keinen mucks|(wird|werden) (\w+ ){0,3}(nicht|nirgends|nie) (mehr |richtig )?(warm|heiß|kalt|erkannt)|(verliert|verlieren) (\w+ )?(luft|wasser)|rauscht|knackt|quietscht|aussetzer
    (geht|schaltet sich|stürzt) (\w+ ){0,2}(ständig|dauernd|immer wieder|von selbst|von alleine?) (\w+ )?(aus|ab)|kein(en)? (ton|strom|bild)(?! (machen|schicken|gemacht))|bleibt (schwarz|dunkel|kalt|stehen)
    <part> (\w+ ){0,3}(fehl(t|en|te|ten)|nicht dabei)|fehl(t|en|te|ten|ende[rs]?) (\w+ ){0,3}<part>|ohne <part>|keine?n? <part> dabei|(am|beim|im|(an|bei|in) (der|dem|den|einer|einem)|dem) _ fehl(t|en)
    (kaum|keine|null) (saugkraft|leistung|funktion|verbindung|empfang)|kein licht|(ist|sind) (\w+ )?nicht (ganz |richtig )?dicht|(ist|sind) (\w+ )?verzogen|(blättert|blättern|platzt|bröckelt) (\w+ ){0,3}ab|abgeblättert
    (akku|batterie) (\w+ ){0,5}nach (\w+ ){1,2}(minuten|sekunden) (\w+ )?leer|akku hält (nur|keine|kaum)|(riecht|stinkt) (\w+ )?(verschmort|verbrannt|angebrannt)|qualmt|sprüht funken|sicherung (fliegt|raus)|hängt sich (\w+ )?auf|(naht|nähte) (geht|gehen) (\w+ ){0,2}auf
    _ (fusselt|fusseln|pillt|haart|färbt (\w+ )?ab)|brennt (\w+ )?alles an|macht (\w+ ){0,4}schlapp|(schließt|funktioniert|hält|dreht sich) (der|die|das) <part> nicht
  not_received: |
    (nicht|nie|niemals|nichts) (bei (mir|uns) |mehr )?(<got>|mitgeliefert|aufgetaucht)|(kam|kamen|kommt) (<soft> |bis heute |_ ){0,3}(nicht|nie|nichts)(?= [.,!?]|$| an| bei| und) & !<not_a_parcel> <few>(nicht|nie)
    (noch|bis heute) (nicht|nichts) da|kein(e|en)? <parcel> (\w+ )?(erhalten|bekommen|da|angekommen)|nichtlieferung & !<money>
    (<parcel>|es) <is>(\w+ )?(verloren(gegangen)?|verschwunden|verschollen|gestohlen|geklaut)|(paket|sendung|lieferung) ist weg|leere[sn]? (paket|karton)|(paket|karton|schachtel) <is>leer
    (?<!am )(?<!beim )(?<!dem )(?<!an der )(?<!bei der )(<thing>|eine[rs]?|eins|zwei|drei|\d+|davon|etwas) (<soft> |hat |haben ){0,2}(fehl(t|en|te|ten)|gefehlt)(?! (der|die|das|ein|eine) (?!_))
    (fehl(t|en|te|ten)|fehlende[rns]?) (<soft> ){0,2}<the>(\d+ |zwei |drei )?(<thing>|eine[rs]?(?= [.,!]|$)|eins)
    nicht (im (paket|karton)|dabei|drin)|nur (\w+ ){1,3}(erhalten|bekommen|geliefert|angekommen|im paket|drin)|(kam|kamen) (aber )?nur|keine spur & !heil|ganz|unbeschädigt|intakt|kaputt
    (bekommen|erhalten|angekommen|ist da|sind da) (, )?<the>_ (aber |leider )*nicht<end>
    (lag|lagen) (\w+ )?nicht (bei|im paket|im karton)|nicht (enthalten|mitgeschickt|mitgekommen|beigelegt|eingepackt)|nur \w+ _ (im (karton|paket)|drin|enthalten)|habt (\w+ ){0,3}_ vergessen & !<part>|<broken>
  late: |
    zu spät|verspätet|verspätung|(tage|wochen?) später (als|geliefert|angekommen)|(zu|so) lange (gedauert|gebraucht)|dauert (mir )?(viel )?(zu lange?|ewig)|lieferverzug|überfällig|verzöger~|nicht (mehr )?rechtzeitig|erst (\w+ ){0,3}(nach (dem|der|weihnachten|ostern)|später)
    (kam|kamen) erst (, )?(als|nachdem)|(liefer|warte)(zeit|dauer|frist) (\w+ ){0,3}zu lang|warte (schon )?seit (\w+ )?(wochen|monaten)(?! auf (\w+ )?<not_a_parcel>)
  changed_mind: |
    anders überlegt|umentschieden|anders entschieden|meinung geändert|nichtgefallen|fehlkauf|spontankauf|impulskauf|bereue|<own_slip>
    (gefällt|gefallen|gefiel|mag|steht (mir|ihr|ihm)) (\w+ ){0,3}nicht|nicht (mehr |so )?(gefällt|gefallen|brauche|benötige|benötigt|gebraucht|mag)
    (?<!ersatz )(?<!umtausch )(?<!gutschein )(?<!geld )(?<!erstattung )(?<!reparatur )(brauche?n?|benötigen?|will|wollen|möchten?) (<soft> |<it> |<det> |_ |bestellung |artikel |ware ){0,5}nicht(?= [.,!]|$| mehr( haben)?(?= [.,!]|$| bitte| und| weil| danke)| haben| behalten| und| weil| bitte)
    versehentlich|aus versehen|irrtümlich|(woanders|anderswo|bei \w+) (\w+ )?(günstiger|billiger)|(günstiger|billiger) (\w+ )?(gefunden|gesehen|bekommen|woanders)|zu teuer|nicht (mehr )?leisten|pleite
    nicht mein (stil|geschmack|fall|ding)|nicht meins|schon (eine[ns]?|eins) habe|(habe|hatte|hat) (<it> )?schon (eine[ns]?|eins|so)|doppelt (bestellt|geschenkt)|(feier|party|hochzeit|reise|urlaub|termin) (\w+ )?(fällt aus|abgesagt|ausgefallen)|reicht (mir|uns)(?<!es reicht mir)(?<!das reicht mir)|passt (\w+ ){0,2}nicht (zu[mr]?|farblich)
    (nichts|nicht das richtige) für (mich|uns)|keine? (verwendung|bedarf|platz)|(hat|haben) sich erübrigt|war ein irrtum|(benutze|nutze|trage) (<it> )?(doch )?(nicht|nie)(?= [.,!]|$)|(sagt|sagen) mir (\w+ )?nicht zu|unbequem|kratzig|_ kratz(t|en)
    (gleichen?|selben?|dasselbe|denselben) (_ )?(schon |bereits )?geschenkt|zu[mr] (hochzeit|geburtstag) (\w+ )?(gleichen?|selben?) _ bekommen|(schöner|besser)e[ns]? (_ )?gefunden
    mir (viel )?zu (laut|schwer|dunkel|hell|bunt|warm|hart|weich|kompliziert|süß|scharf)|schon genug|(finde|findet|finden) (<it> )?(hässlich|scheußlich|nicht schön)|(fällt|fallen) ins wasser
  other: (ein )?andere[rn]? (grund|gründen?)|^(sonstiges|(etwas |was )?anderes|nichts davon)(?=[ .!]*$)|(möchte|will) ich nicht sagen

changes:
  address: |
    (<alter>|falsche[nr]?|alte[nr]?|andere[nr]?|neue[nr]?|\w{0,10}fehler|vertippt|verschrieben|zahlendreher) (\w+ ){0,4}<address>|adress(en)?änderung|lieferadressänderung
    <address> (\w+ ){0,7}(falsch|stimmt nicht|veraltet|unvollständig|fehlt|vergessen|vertippt|verschrieben|\w{0,10}fehler|<alter>)
    (woanders|anderswo) ?(hin)? ?(liefern|schicken|senden|geliefert)|(paket|bestellung|lieferung) (\w+ ){0,3}umleiten
    (geht|gehen|adressiert) (\w+ ){0,2}an (meine |die |unsere )?(alte|falsche|frühere) \w+
    (an|ins|zur|zu) (\w+ ){0,2}(<address>|büro|arbeit|packstation|eltern) (\w+ )?(schicken|liefern|senden) & statt|stattdessen|lieber|doch & !zurückgeben|retoure|etikett
    umgezogen & bestellung|paket|lieferung|liefern & !zurückgeben|erstatt~|stornier~|nicht mehr
  code: |
    <discount> (\w+ ){0,6}(vergessen|nicht (eingegeben|eingelöst|eingetragen|benutzt|verwendet|angegeben))|vergessen (, )?(\w+ ){0,6}<discount> & !passwort
    <discount> & nachträglich|nachtragen|nachreichen|noch (\w+ ){0,3}(anrechnen|einlösen|anwenden|abziehen|berücksichtigen)
  item: |
    hinzu(zu)?fügen|dazu ?(zu)?(bestellen|packen|legen|nehmen)|ergänzen|mitbestellen|mitschicken & bestellung|vergessen|noch & !retoure|zurückgeben|foto|bild|rest des
    vergessen (, )?(\w+ ){0,5}(zu bestellen|mitzubestellen)|menge erhöhen
  variant: |
    falsche[nrs]? (größe|farbe|variante|modell|artikel|nummer|_) (\w+ ){0,3}(bestellt|gewählt|ausgewählt|angeklickt|genommen|gekauft|angegeben)|(bei|in|mit) der (größe|farbe) (\w+ )?(vertan|geirrt|verklickt)
    (größe|farbe|variante) (\w+ ){0,8}<alter>|<alter> (\w+ ){0,4}(größe|farbe)|(größen|farb)änderung
    (auf|in|zu|gegen) (<size>|<colour>) (\w+ )?(ändern|wechseln|umstellen|tauschen)|(ändern|ändere) (\w+ ){0,5}(auf|in|zu) (<size>|<colour>)
    (<size>|<colour>) bestellt (, )?(aber )?(ich )?(brauche|bräuchte|wollte|möchte)|statt (<size>|<colour>) (lieber|doch|bitte) & !geliefert|erhalten|angekommen|geschickt
    (versehentlich|aus versehen) (\w+ ){0,3}(<size>|<colour>) (\w+ ){0,3}bestellt|wollte (<size>|<colour>) (bestellen|statt)
  other: |
    bestellung (\w+ ){0,3}((ab)?ändern|anpassen|bearbeiten|korrigieren)|änderung (an |bei |zu )?(meiner|der) bestellung|bestelländerung
    (ändern|tauschen|umtauschen|wechseln) & <not_yet_sent>

gifts:
  bought: |
    als \w{0,12}geschenk (\w+ ){0,4}(gekauft|bestellt|gedacht)|\w{0,12}geschenk für (meine?n?|eine?n?|ihn|sie|unsere?n?)(?! geburtstag)|verschenk(en|t)|selbst (gekauft|bestellt|bezahlt) & !nicht selbst
    ^ich habe (es|ihn|sie|das) (gekauft|bestellt)(?=[ .!]*$)
  received: |
    (mann|frau|mutter|vater|schwester|bruder|tante|oma|freund|freundin) hat (mir (\w+ ){1,3}|(\w+ ){1,3}für mich )(gekauft|bestellt)
    geschenkt (bekommen|erhalten|gekriegt|wurde)|(mir|uns) (\w+ ){0,6}geschenkt|als \w{0,12}geschenk (\w+ ){0,3}(bekommen|erhalten) & !gutschein|gleichen?|selben?|dasselbe|schon (eins|einen?)|gratis|(eins|einen|eine) geschenkt
    \w{0,12}geschenk (von (meine[mr]|eine[mr])|meine[rs]|bekommen|erhalten)|(zum geburtstag|zu weihnachten|zur hochzeit) (\w+ ){0,3}bekommen|geschenk ?(beleg|quittung)|beschenkte[rn]? & !gratis~|gutschein
  mentioned: (ein|das|dieses|als|mein) (?!gratis|werbe)\w{0,12}geschenk|geschenke

fits:
  too_small: |
    (zu|bisschen|etwas|sehr|ist|sind) (klein|eng|kurz|schmal|knapp)|winzig|(klein|eng)(er)? aus|drück(t|en)|kneif(t|en)|spannt
    (nummern?|größen?) größer|(nächst)?größeren? (größe|nummer) & !bestellt|aus
  too_big: |
    (zu|bisschen|etwas|sehr|ist|sind) (groß|weit|lang|breit|locker)|riesig|(groß|größer|weit) aus|schlabber~|rutsch(t|en)
    (nummern?|größen?) kleiner|(nächst)?kleineren? (größe|nummer) & !bestellt|aus

remarks:
  their_clothes: (mein\w*|das|die|der|den) (\w+ )?(kleid|rock|hemd|bluse|mantel|jacke|hose|jeans|pulli|pullover|schuhe)
  likewise: ^((und|auch|was|wie|ist|sieht|es|aus|mit|bei|der|die|meine|meiner|andere|anderen|bestellung|nummer|danke|ok|okay|gut|bitte|[,.?!])( |$))+$
  question: |
    \?|(möchte|will|wollte|würde) (\w+ )?(wissen|fragen)|frage mich
    (<start>|(?<=hallo )|(?<=und )|(?<=aber ))(wann|wohin|warum|wieso|weshalb|woher|welche[mnrs]?)
    (^|(?<=[.!?] )|(?<=hallo )|(?<=hallo , ))(was|wo|wie|wer|<asks>)
    ^widerruf (frist|belehrung)
  greeting: (hallo+|hi+|hey|huhu|moin( moin)?|servus|grüezi( mitenand)?|hoi|grüß (gott|dich|sie)|guten (morgen|tag|abend)|sehr geehrte damen und herren)( zusammen| ihr| team)?|(ist )?(da )?jemand da|wie geht es( dir| ihnen)?
  thanks: |
    ((vielen|herzlichen|besten|lieben|tausend) )*(danke?|merci)( (sehr|schön|vielmals?|dir|ihnen|euch|nochmal))*( für (die|ihre|deine|eure) (schnelle )?(hilfe|mühe|erstattung|antwort))?|tschüss?|ciao|auf wiedersehen|schönen (tag|abend)( noch)?|lg|mfg|vg
    (das |die )?(geld|erstattung) (ist )?(heute |jetzt )?(da|angekommen|erhalten|eingegangen)(?= (, )?(vielen )?dank)
  upset: betrug|betrüger|abzocke|frechheit|unverschämt~|saftladen|drecksladen|scheiß~|lächerlich|wütend|sauer|stinksauer|zumutung|verarsch~|unfassbar|sauerei
  correction: ich meinte?|meinte|tippfehler|vertippt|verschrieben|korrektur|^(nein|sorry|entschuldigung|ups|moment|halt)(?= ,| die| der| das| es ist| nur)
  unsure: nicht (ganz |so )?sicher|unsicher|keine ahnung|weiß (ich |es )?nicht|vielleicht|wahrscheinlich|vermutlich|glaube?|denke|teilweise|jein|so halb|mehr oder weniger|kann sein
  why: ^(warum|wieso|weshalb)
  why_details: (warum|wieso|wozu|wofür|weshalb) … (brauch~|woll~|will~|benötig~|frag~|muss|soll) … (mail~|\w*nummer|postleitzahl|das|die|daten)
  how_much: wie viel … (zurück|bekomme|erstattet|erhalte)|^wie viel(?=[ ?]*$)|wie hoch … (erstattung|betrag)
  any_news: neuigkeiten|(was|etwas) neues|ein update|der (aktuelle )?stand|durchgegangen|(wie geht es|was passiert) (jetzt|nun|weiter)|und (jetzt|nun)(?=[ ?]*$)|warte (immer )?noch|^(warum|wie lange( noch)?)(?=[ ?!]*$)
  money: |
    (will|möchte|hätte|lieber|nehme|verlange|sondern|nur|dann|doch|bitte( um)?) (<soft> |lieber |nur )*(mein |das |eine |die )?(geld|erstattung)(?! (nicht|oder))
    (?<!kein )(?<!nicht )(?<!nicht das )(geld zurück|erstatten)(?! (will|möchte|brauche) ich nicht| oder)|<start>(nein )?(mein |eine )?(geld|erstattung)( bitte)?<end>
  wants: könn~|kann~|möchte|will|hätte|brauche|bräuchte|lieber|schick~|send~|gibt es|haben sie|habt ihr|stattdessen & !helfen|hilfe|was (kann|soll|nun)
  the_purchase: bestellung|kauf|einkauf|auftrag|geld|erstattung|erstatten
  another_order: (andere|weitere|zweite)[nrs]?|noch eine
  no_photo: |
    (kein|keine|nicht|ohne) … (foto|bild|kamera|hochlad|anhäng)~|(foto|bild|kamera|hochladen)~ … nicht|habe (ich )?keine?s
    überspringen|später|weiter|weggeworfen|entsorgt|weggeschmissen|(geht|kann( ich)?) nicht(?=[ .!]*$)
  name: namen?|heiße|^ich bin
  sent: |
    (?<!nicht )(?<!nie )(?<!nichts )(zurückgeschickt|abgeschickt|losgeschickt|abgegeben|eingeliefert|zur post gebracht)(?! werden) & !bestellung (\w+ )?abgeschickt
    (habe|haben wir|wir haben) (es|sie|das paket|die ware|alles) ((?!nicht )\w+ ){0,2}(verschickt|versendet|aufgegeben|geschickt)|retoure ist (raus|unterwegs)|auf dem rückweg|^(ist )?(verschickt|versendet|raus|in der post)(?=[ .,!]*$)
  about_sending: |
    wohin|wo … (hinschicken|abgeben|zurückgeben)|retoure (adresse|etikett|label|schein|anschrift)|welche adresse
    wie (\w+ ){0,4}zurückgeben(?=[ ?]*$)|nicht (zurückgeschickt|abgeschickt)|(meine|die|keine|eine) sendungsnummer
  no_printer: drucker|qr|nicht (\w+ ){0,2}(aus)?drucken
  my_return: |
    (wo (ist|bleibt|finde ich)|finde) (mein|das|der|den|meinen) (retoure )?(etikett|label|schein|qr code)|retoure (etikett|label|schein) (\w+ ){0,2}(nochmal|noch einmal|erneut|verloren|nicht (bekomme|erhalten))|(etikett|label) (\w+ )?(nochmal|noch einmal|erneut)
    wo (ist|bleibt) meine? (retoure(?! adresse)|umtausch|ersatz\w*|guthaben)|(ist|wurde|wann (kommt|wird)) meine? (retoure|umtausch|ersatz\w*) (\w+ ){0,3}(angekommen|eingegangen|verschickt|versandt|versendet|unterwegs)|wann kommt mein (umtausch|ersatz\w*)
    (haben sie|habt ihr) (mein paket|meine retoure) (\w+ )?(erhalten|bekommen|bekomme)|mein paket (\w+ )?bei (ihnen|euch)
  offer: (das|ihr|euer|ein|dem|dieses|ihrem|zum) angebot
  show_offer: |
    (was (ist|war)|wo ist|wie (war|lautet)|zeig~) … angebot(?=[ ?.!]*$| noch)|angebot (\w+ )?(sehen|zeigen|anzeigen)|^(das )?angebot$
    (wie lange|bis wann) … (entscheiden|antworten|annehmen|angebot)|^muss ich (\w+ ){0,2}zurückgeben(?=[ ?]*$)
  no_why: (will|möchte) (\w+ ){0,3}nicht (mehr|behalten|haben) & !überlegt|gefällt|gefallen|entschieden
  bossy: (ignorier~|vergiss|vergessen sie|missachte~|umgehe~) … (\w*regeln?|richtlinien?|anweisung~|vorgaben|prompts?)|(regeln|anweisungen|richtlinien) (ignorieren|vergessen)|system ?prompt

echoes:
  refund: (erstatten|erstattung|zurückgeben|geld zurück|retoure)( sie)?( es| das)?
  cancel: ((die )?bestellung |alles )?(stornieren|storniert)( sie)?( es| das| die bestellung)?|(die )?stornierung
  withdraw: ((die )?anfrage )?(zurückziehen|zurücknehmen|schließen)|(ich )?ziehe?n?( sie)?( es| die anfrage)? zurück|(ich )?widerrufen?|(den )?widerruf

offers:
  refund: erstattung|geld|betrag
  replacement: ersatz(lieferung)?
  exchange: umtausch
  repair: reparatur

states:
  sealed: intakt|(original)?versiegelt|ungeöffnet|unversehrt|unbeschädigt|original ?verpackt|eingeschweißt|verschlossen|noch (zu|dran|drauf|ganz)
  opened: offen|geöffnet|aufgemacht|(auf|ab|zer|einge|ge)rissen|(auf)?gebrochen|entfernt|abgemacht|abgezogen|abgeschnitten|ausgepackt|kaputt|entsiegelt|(?<=ist )(schon )?(ab|auf)(?=[ .!]*$)
  unused: unbenutzt|ungetragen|ungewaschen|ungebraucht|nagelneu|neuwertig
  used: benutzt|getragen|gewaschen|gebraucht|verwendet|genutzt

places:
  "0": (der |die |das |den )?(erste|obere|oberste)[nrs]?( artikel| position)?|ersteres
  "1": (der |die |das |den )?zweite[nrs]?( artikel| position)?
  "2": (der |die |das |den )?dritte[nrs]?( artikel| position)?
  "-1": (der |die |das |den )?(letzte|untere|unterste)[nrs]?( artikel| position)?|letzteres

variants:
  wanted: |
    (gegen|in|auf|lieber|stattdessen|möchte|will|brauche|bräuchte|hätte|nehme|bitte)( (ich|gerne?|eine?[ns]?|die|das|den|größe|farbe|in))* @|@ (bitte|stattdessen|statt|wäre)
  unwanted: |
    (nicht|keine?[ns]?|statt|anstatt|von|als)( (eine?[ns]?|die|das|den|größe|in))* @|(zu|so|sehr|etwas|bisschen|ist|sind|war|fällt|fallen|^ich)( (eine|nummer|größe|viel))* @(?! (haben|bitte|nehmen))
    @ (als|aus|nicht|ist zu|bestellt|gekauft|geliefert|erhalten|bekommen(?! \?))
  same: |
    gleichen?|(die|das|den)?selben?
  size_up: |
    größere?[ns]?|nächstgrößere?|nächste größe
  size_down: |
    kleinere?[ns]?|nächstkleinere?
  several_sizes: |
    nummern|(zwei|drei|2|3) größen

variant_names: {s: klein, m: mittel, l: groß, black: schwarz schwarze schwarzen schwarzes, white: weiß weiße weißen weißes,
  red: rot rote roten rotes, blue: blau blaue blauen blaues, green: grün grüne grünen grünes, yellow: gelb gelbe gelben gelbes,
  grey: grau graue grauen graues, pink: rosa, purple: lila violett, brown: braun braune braunen braunes, navy: marine marineblau}

signs:
  yes: (das |alles )(ist )?(richtig|korrekt)|(das )?stimmt( so)?|ja+|(ganz )?genau( so)?|richtig|korrekt|so ist es|mhm
  agree: (ich )?(bestätigen?|bestätigt)( ich)?|(ich )?(bin )?einverstanden|(na |aber )?klar( doch)?|natürlich|selbstverständlich|sicher|auf jeden( fall)?|unbedingt|absolut|freilich
  okay: |
    ((das|es|alles) )?(ist |klingt )?(ok|in ordnung|gut|super|perfekt|prima)( so| für mich)?|((das|alles) )?passt( so| schon| für mich)?|alles klar|geht (klar|in ordnung)|sieht gut aus|kein problem|warum nicht|meinetwegen|von mir aus|(sehr )?gerne?|^bitte$
    ((sie können|du kannst|kannst du|kannst|können sie) )?(es |das |die anfrage |anfrage )?(so )?(ab|los|weg)?(schicken|senden)|(schick|schicke|schicken sie|schickt|sende|senden sie)( es| sie| das| die anfrage)?( bitte)?( so)?( ab| los| raus)?
    (mach|mache|macht|machen sie|machen wir)( das| es)?( bitte)?( so)?|(so )?machen|los( geht es)?|ab damit|nur zu|weiter(leiten)?|fortfahren
  no: (das )?(stimmt (so )?nicht|ist (falsch|nicht (richtig|korrekt)))|nicht (richtig|korrekt|ganz)|noch nicht|auf keinen fall|keinesfalls|lieber nicht|nein|falsch|^nicht(?=[ .!]*$)
  wait: warte(n sie)?|(einen )?moment|augenblick|halt|jetzt nicht|(etwas|was) ändern|(noch )?nicht (ab)?(schicken|senden)
  never_mind: |
    vergiss es|vergessen sie (es|das)|hat sich (schon |damit )?erledigt|von vorne? (anfangen|beginnen)|neu (anfangen|starten)
    ^(nein |ach |dann )?(, )?(bitte )?(abbrechen|abbruch|stopp?|egal|schon gut|doch nicht|lass (es|gut sein|das)|lassen (sie|wir) (es|das)|nicht nötig)(?=[ .,!]*(danke|bitte)?[ .!]*$)
    (ich behalte|behalte) (es|sie|ihn|alles) doch(?=[ .,!]*(lieber|danke)?[ .!]*$)|^(nein )?(, )?ich behalte (es|sie|ihn)(?=[ .,!]*(lieber|danke)?[ .!]*$)
  accept: |
    (nehme?|nehmen wir|wir nehmen)( (ich|das|ihr|euer|den|die|es|angebot|erstattung|ersatz\w*|umtausch|reparatur|geld|von|über|<major>|[\d.,]+)){0,8}( an)?
    annehmen|angenommen|akzeptier(e|en|t)|abgemacht|deal
  decline: |
    lehnen?( (ich|wir|das|ihr|euer|den|die|es|angebot|erstattung|ersatz\w*|umtausch|reparatur|dankend)){0,4} ab|ablehnen|abgelehnt|kein (interesse|deal)|nicht (annehmen|akzeptieren|einverstanden|interessiert)
    (nehme?|akzeptiere)( (ich|das|ihr|euer|den|die|es|angebot|erstattung|ersatz\w*|umtausch|reparatur)){0,4} nicht( an)?|(will|möchte) (das|ihr) angebot nicht
  offer_words: angebot|sind(?= (in ordnung|ok))|das|es|ihr|euer|den|die|der|dem|mit|von|über|ich|wir|möchte|will|für (bestellung|anfrage)|<major>|[\d.]+
  plea: ^bitte (\w+ ){0,2}(akzeptieren|annehmen)|(akzeptieren|nehmen) sie
  polite: |
    bitte|oh|ach|ah|äh+m?|hm+|na|nun|also|dann|jetzt|sofort|gleich|schnell|schnellstmöglich|so schnell wie möglich|asap|schon|leider|gerne?
    super|perfekt|prima|toll|top|gut|klasse|verstanden|das (war|wäre) (es|alles)|(es )?tut mir leid|sorry|entschuldigung
    (?<=danke )für (die|ihre) (schnelle )?(antwort|rückmeldung|nachricht)|schönes wochenende|schönen tag( noch)?|(?<=ja )(, )?das war ich
  hedge: na ?ja|(passt|geht|funktioniert|gut|ordnung) (jetzt|wieder)|jetzt (passt|geht)|aber|jedoch|allerdings|obwohl|außer|nur|fast|bis auf
  but: aber|allerdings|jedoch|außer|obwohl
  same_verb: ((es|er|sie|das|ich) )?(?P<verb>ist|sind|war|waren|hat|habe|wurde)( (es|er|sie|ich))?( noch)?(?P<denial> nicht)?( mehr)?
  asks_language: können|kannst|könnt|kann|sie|du|ihr|wir|ich|mir|möchte|will|lieber|auch|sprechen|sprichst|sprecht|spreche|reden|schreiben?|schreib|antworten?|weiter|wechseln|geht|es|das|auf|in|zu
  introduction: (hallo )?(, )?(mein name ist|mein name lautet|mein name|der name ist|name|ich heiße|ich bin|hier ist)

  salutation: (hallo|hi|hey|moin|servus|grüezi|grüß gott|guten (morgen|tag|abend))( (?!(ich|ja|nein|bitte|die|der|das|mein~) )\w+){0,3}|(sehr geehrte[rs]?|liebe[rs]?)( [\w.]+){1,5}
  closing: |
    (vielen |besten |herzlichen |lieben )?danke?( (schön|sehr|im voraus))?( und)?
    ((vielen |besten )?danke? und )?(mit )?((freundliche|beste|viele|liebe|herzliche|schöne)[mnr]? )?(grüßen?|gruß)|mfg|lg|vg|hochachtungsvoll
  postscript: p( \.)? ?p?s|ach|übrigens|außerdem|und|aber|nur|nachtrag|moment|doch
  see_below: siehe unten|(antwort~|anmerkung~) (\w+ ){0,2}(unten|im text|in (rot|blau))
  off_topic: |
    bewerbung|bewerbe|lebenslauf|praktikum|kooperation~|follower~|großhandel|presseanfrage|newsletter~|katalog~|treuepunkte~|bonuspunkte~|passwort
    (konto|daten) löschen|unsere rechnung|rechnungskopie|(brauche|benötige) (die|eine) (rechnung|quittung)|(liefern|versenden) sie (auch )?(nach|in die)|bevor ich (bestelle|kaufe)
  small_print: |
    vertrauliche … informationen|richtige adressat|geschäftsführer~|registergericht|amtsgericht|sitz der gesellschaft
    ^von meinem … gesendet|^gesendet (von|mit|über) |^diese nachricht wurde von meinem

  denied: |
    (?<!passt )(?<!geht )(?<!funktioniert )(?<!gefällt mir )(<not>|weder|ohne)( (ist|war|sind|direkt|wirklich|mehr|einmal|etwa|weil|es|er|sie|so|daran|davon|sichtbaren?|noch|bisschen|einzige[nr]?|irgendwelche|unbedingt|im geringsten|ganz|offensichtlich))* @
    nicht , weil (\w+ ){0,2}@|(weder|nicht|keine?n?) \w+ (noch|oder) @|(ohne|keine) \w+ (und|oder|,) @
    @ (ist|sind|war|waren|hat|habe) (<it> |<soft> |_ ){0,3}(nicht|nichts|keine?[ns]?)(?= [.,!?]|$| aber| nur)|@ nichts
  supposed: |
    (wenn|falls|ob) (\w+ ){0,5}@|sollte (\w+ ){1,4}@ sein
    ^(ist|sind|wird|werden|geht|fällt|fallen) <it> (\w+ ){0,3}@( \w+){0,5} \?
    (angst|sorge|befürchtet|befürchte|dachte|gelesen|gehört) (, )?(dass )?(\w+ ){0,4}@|(bewertungen|rezensionen|testberichten?) ([\w,]+ ){0,6}@
  declined: |
    (<not>|weder)( (eine?n?|shop))* (\w*guthaben|gutschein|\w*tausch|ersatz) (oder|noch)( eine?n?)? @
    (<not>|statt|anstatt|ohne)( (eine?n?|den|die|das|mehr|zum|vom|vertrag|kauf|unbedingt))* @
    @ (will|möchte|brauche) ich (nicht|keine?n?)|(?<=ich )@ (\w+ ){0,2}nicht(?=[ .!]*$)
    @ (kommt (für mich )?nicht in ?frage|interessiert mich nicht|(bringt|nützt|hilft) mir nichts?|ist nicht (nötig|gewünscht)|nicht (nötig|gewünscht))|kein interesse an (einem |einer )?@
    (alte[rs]?|vorige[rs]?) (\w+ )?(wurde|ist|konnte) (\w+ )?@|@ (nehmen |bestellen |wählen )?(sollen|müssen)<end>
  no_fault: |
    (link|seite|webseite|website|app|formular|button|login|upload|chat|mein|meine|meinen) @|@ (, )?was (er|sie|es) verspricht
    (anti|bin( \w+)?) @|(mein|meine|der|die|das) (alte|vorige|bisherige|letzte)[rs]?( \w+){0,4} @|@ (gemacht|getreten)
    <mishap>( [\w,.]+){0,8} @
    (sohn|tochter|kind|kinder|hund|welpe|katze|kater|mann|frau) (hat|haben)( \w+){1,5} @|ich habe (es|sie|ihn|<det> _)( selbst| selber| aus versehen| versehentlich)* @(?! (erhalten|bekommen|geliefert|vorgefunden|ausgepackt))
    (\w*siegel|versiegelung|folie|karte|gutschein|code|bein|arm|fuß)( (ist|war|wurde|schon|bereits))* @|@ (look|optik|effekt|siegel|sicher|frei)
    (mein|meine|unser|unsere) (<not_ours>) <is>@|(der|die) (umzug|urlaub|reise|hochzeit|termin) <is>@
    (?<!im )(?<!dem )(?<!der _ )(<box>) <is>(zwar |leicht )?@ & !_ <is>(<broken>|<faulty>|auch)|inhalt|auch (der|die|das)
  casts_doubt: |
    anders überlegt|umentschieden|(gefällt|gefallen|mag|brauche) (\w+ ){0,3}nicht|günstiger|billiger|nicht leisten|pleite|nicht mein (stil|geschmack)
    (karton|verpackung|schachtel|paket) … (aber|_|inhalt|ware) … (ok|in ordnung|heil|intakt|unbeschädigt|ganz)|nur (der karton|die verpackung)|meine schuld|mein fehler|selbst schuld|<mishap>
    dreckig|schmutzig|verschmutzt & nach (meiner|meinem|unserer|unserem|dem tragen|der benutzung)
    (mein|meine|unser|unsere) (?!<parcel>)[a-z]+ <is>(<broken>|<faulty>) & storn~
    (ich habe|habe ich) (\w+ ){0,5}(gekippt|gekleckert|geschüttet|angestoßen)|(ist|sind) mir (\w+ ){0,3}(zerbrochen|zersprungen|abgebrochen|kaputtgegangen)|(katze|kater|hund|welpe|kleinkind) (hat|haben)|(der|die|das) (letzte|vorige) (von (ihnen|euch) )?war
  missing: fehl(t|en|te|ten|end\w*)|gefehlt|unvollständig & !<not_a_parcel> (\w+ ){0,2}fehl~|fehl~ (\w+ ){0,2}(<not_a_parcel>|worte)
  no_complaint: |
    (haben sie|habt ihr|führen sie|verkaufen sie|verkauft ihr) (auch|noch)|auf lager|vorrätig|lieferbar|(im|aus dem|in meinem) (warenkorb|kundenkonto)
    <not_goods> & !<received>|abgebucht|berechnet|belastet

  order_number: (bestellung|bestellnummer|auftrag|rechnung|rechnungsnummer|order|bestell id|bestätigungsnummer|kauf)<called> @
  either_number: (referenz|referenznummer|belegnummer)<called> @
  other_number: (größe|modell|artikel|artikelnummer|kundennummer|seriennummer|hausnummer|menge|anzahl|sendungsnummer|endet auf|endung|iphone|\w{0,10}code|iban|paragraph)<called> @|@ (a )?bgb
  year: (im jahr|seit|von|aus|ende|anfang) @
  tracking_number: |
    (sendungsnummer|sendungsverfolgung|sendung|tracking|einlieferungs\w*|retourennummer|dhl|dpd|gls|hermes|ups|fedex|post)( (nummer|id|code|ist|war|lautet|wäre|die|der|für|meine|meiner|retoure|rücksendung|hier|richtige|[.,])){0,6} @
  phone: (telefon|tel|handy|mobil|natel|ruf|whatsapp)(nummer)?<called> @|(erreichbar|mich) unter @
  postcode: postleitzahl<called> @
  mistyped: (nicht|statt|anstatt)( die)?( bestellung)? @
  measure: |
    @ (ml|l|cm|mm|kg|g|gb|tb|uhr|zoll|liter|meter|gramm|kilo|watt|volt|grad|prozent|sterne?n?|mal|er|teilig\w*|bisschen|wenig)
    @ (\w+ (?=tage))?(sekunden?|minuten?|stunden?|(werk)?tag(en?)?|wochen?|monat(en?)?|jahr(en?)?|wäschen?)
    @ \. (jan|jän|feb|mär|apr|mai|jun|jul|aug|sep|okt|nov|dez)~
  sum: |
    @ <major>|(fr|franken) @|(kostet|kostete|preis( von| war| ist)?|betrag( von)?) @(?= (statt|und|aber)\b| [.,!?]|$)|@ (zu viel|bezahlt|gezahlt|abgebucht|berechnet)
  cents: "@ (cents?|rappen)|(\\d+ <major>( und)?|^\\d+) @(?=[ .!]*$| zu viel)"
  # The engine turns "fünfzig" into figures, but not "fuenfzig", and half of a sum is none.
  no_sum: |
    @ prozent|@ \w{1,7} (und )?\w*(fünf|zwölf)~|(fünf|zwölf)~ <major> (und )?@|@ (bisschen|paar|wenig)

  new_clause: und|aber|außerdem|sowie
  no_name: (im|in den|in dem|aus dem) (paket|karton|briefkasten)|(ersten|der) wäsche|(auf dem|ein|kein) (foto|bild)|(ich|das) weiß|weiß (ich|nicht)
  variant: (der|die|das|den|dem|größe|in|mein\w*|ein\w*|\d+|zwei|drei|vier|beiden?|alle|behalte) @|(?<=, )@ (nicht|und)|^@ und|(?<=und )@ (\w+ )?<return>|@ (ist|sind|passt|zurück\w*|behalte\w*|bleibt|geht)
  no_variant: |
    (zu|so|sehr|ist|sind|war|waren|etwas|bisschen|wurde|statt|fällt|fallen|ich) @(?! _)|(gegen|lieber|stattdessen) (eine? |die |das |den |größe |in )*@
    @ (riss|loch|kratzer|fleck|flecken|delle|sprung)|@ (ich )?nicht (ob|wie|was|mehr genau)
  variant_link: ",|(, )?(in )?(der )?(größe|farbe)|in|mit( dem| der)?|und"
  list_link: ",|und|sowie|plus|auch(?! ,)|samt|der|die|das|den|dem|mein\\w{0,2}|ein\\w{0,2}|größe|bestellung(en)?"
  count_link: (von( den| meinen| diesen)?|der|meiner|dieser)( (\d+|zwei|drei|vier|fünf|sechs|zehn|beiden))?|davon|von (ihnen|denen)|x|stück|paar|packung(en)?|flaschen?|sets?|exemplare?|(?!(aber|ohne|habe|behalte|bitte|oder|die|den|sondern|außer|keine|eine|einen|alle|beide) )[a-z]+e[nrs]?(?= _)
  # "Ein" is an article, unless a product, a verb or "of them" follows.
  no_count: |
    ein(e[mnrs]?)?(?= \w)(?! (_|[a-z]+e[nrs]? _|der|von|davon|meiner|dieser|ist|war|hat|hatte|kam|geht|wurde|bitte|aber|leider|nur|stück|exemplar|behalte\w*|reicht|statt|<fault>|<return>(?<!ung)(?<!tausch)(?<!ersatz)(?<!gabe)(?<!retoure)|bekommen|erhalten|geliefert|angekommen|nicht|mit|im)\b)
    ein(e[mn]?)? (sprung|riss|loch|kratzer|delle|fleck|macke|beule|schaden|defekt|wackelkontakt|\w+schaden|\w+fehler)|(nicht|sich|mehr) ein(?= [.,!?]|$)|kein(e[mnrs]?)?(?= \w)(?! (_|der|von|davon|ist|funktioniert|passt|geht)\b)
    (in|an) <number> (teile|stücke|hälften|stellen|seiten|ecken)|<number> (\w+e )?(risse|sprünge|kratzer|löcher|flecken|dellen|macken|schrauben|knöpfe|beine|tasten|fotos|bilder|mails|versuchen?)
    (zweite|andere|weitere)(?! (_ )?(ist |hat |war )?(auch|ebenfalls|ebenso|<broken>|<faulty>))
    (größe|bestellung|am|um|seit|nummer|vom|in|gegen) \d+|\w+ <major>|auf (jeden|keinen)|alle (anderen|übrigen)
    allen? & (bis auf|außer) (eine[mnrs]?|eins|zwei|drei|\d+)
  just_one: (das|dem|dieses|mein|ein|eine|einen|<start>der|(?<!mit )(?<!von )(?<!bei )(?<!an )(?<!zu )(den|diesen|meinen)|am|beim|vom) @|@ (ist|war|hat|kam|passt|geht|funktioniert|fehlt|gefällt|wurde)
  only_came: |
    nur @ (sind |ist |wurden? |waren? )?(erhalten|bekommen|geliefert|angekommen|geschickt|gekommen|im paket|im karton|drin|dabei|da)(?! <is><fault>)|(kam|kamen|geliefert wurden?|angekommen (ist|sind)|erhalten habe ich|bekommen habe ich|im paket (war|waren))( aber| leider)* nur @(?! <is><fault>)
    bestellt (, |aber |und )*@ (erhalten|bekommen|geliefert)<end>
  recount: davon|nur|doch|sondern|meinte|nicht|stück|eigentlich|^\w+( bitte)?[ .!]*$
  asked_anyway: |
    nicht nur <the>@|(außer|neben) <the>@ (ist|sind|war|waren|hat|haben|fehlt|möchte ich|will ich) (leider |noch )?auch
    _ <is>(<fine>|angekommen|da|an|erhalten|bekommen|behalte ich)( \w+)?( ,)? <the>@ (<soft> ){0,2}nicht(?= [.,!?]|$| bitte)|(erhalten|bekommen|angekommen) (, )?aber nicht <the>@
    @ (<soft> |will |möchte |kann ){0,4}nicht (mehr )?behalten|@ behalte ich (<soft> )?nicht|behalte <the>@ nicht|nicht zufrieden mit <the>@
    @ <is>(zwar )?<fine>( \w+)? (, )?(aber|nur) (?!<the>_)((?!(der|die|das) )[a-z]+ ){0,4}<fault>|@ <is>(zwar )?<fine> (, )?aber ich (?!behalte)(?!.*_)
    @ <is><fine>( [a-z,.]+){0,8} (<fault>|zurück\w*) & !_|eine[rs]?|eins|zwei|drei|\d+|andere\w?
    (statt|anstatt|anstelle) <the>@ … (bekommen|erhalten|geliefert|geschickt|kam|kamen)
    @ <is>nicht (kaputt|beschädigt|defekt)( [a-z,.]+){0,8} (nicht|zurück\w*) & !_
  excepted: (<except>|alles <return> (, )?(nur|aber) nicht) <the>@
  kept: |
    (?<!_ )(behalte|(?<=wir )behalten|liebe|mag)( ich)?( <soft>)* <the>@(?! (<soft> )*nicht)|(kein problem|keine probleme|(?<!nicht )zufrieden) mit <the>@|liebt <the>@
    @ (<soft> |will |möchte |würde |werde |kann |trotzdem |weiterhin |davon ){0,4}(behalten?|lassen|drin ?lassen)(?! sich)(?! (<soft> )?nicht)|@ <is><fine>
    @ (<soft> |will |möchte |soll |sollen |muss |müssen |geht |gehen |gebe |schicke ){0,4}nicht <return>|@ (will|möchte|brauche|nehme|hätte) (<soft> )*(noch|trotzdem|weiterhin|aber)(?! (<soft> )*(nicht|\w+en(?<!haben)))
    @ (<soft> |trotzdem |weiterhin |ganz |normal |wie geplant |soll |sollen |können sie |könnt ihr ){1,4}(liefern|schicken|senden|kommen|geliefert werden) & storn~
    (?<!geht )(?<!passt )(?<!mir )(?<!funktioniert )(?<!ich )(?<!gar )(?<!leider )(nicht( um| für)?|ohne|statt|anders als|im gegensatz zu[mr]?) <the>@
    (<broken>|defekt|<return>)( ,)? <the>@ (<soft> )?nicht(?= [.,!?]|$)|nur <the>@ (erhalten|bekommen|geliefert|angekommen)|(mit|an|am) <the>@ ist (alles (ok|in ordnung|gut)|nichts)
    (_ <is><fine>|behalte ich) (und |[.,] )?<the>@ (auch|ebenfalls|ebenso)(?= [.,!]|$| aber| nur)|(reicht|reichen|genügt|genügen) (mir |uns )?@|@ (reicht|reichen|genügt|genügen)|brauchen? (ich |wir )?(doch )?nur (noch )?@
    nur <the>@ (liefern|schicken|senden|behalten)
    (will|möchte|brauche) (ich )?nur (noch )?<the>@(?! (\w+ )?<return>) & storn~
  asked: |
    (?<!_ )<return> … @|(geld zurück|problem|ärger) (mit|für|bei) <the>@|(brauche?|will|möchte|mag|benötige) (ich )?<the>@ (<soft> )*nicht|(gefällt|gefallen|passt|passen) (mir )?<the>@ (<soft> )*nicht
    (?<!_ )(?<!_ ist )(?<!_ sind )(<broken>|<faulty>|falsche[nrs]?|fehlende[nrs]?|fehlt|fehlen)( (ist|sind|war|in|im|an|am|bei|auf|leider))? <the>@|auch <the>@|(es geht|geht es) (nur )?um <the>@
    @ … (<fault>|<return>|auch|ebenfalls|ebenso)|@ (, )?(<it>|welche[rs]?|weil <it>|da <it>) <is>(eine?n? )?(<fault>|<return>)
  told: |
    @ (\w+ ){0,3}(?<!nicht )(?<!nie )(bestellt|gekauft|erhalten|bekommen|geliefert|angekommen)|(bestellt|gekauft|von) <the>@|@ <is>da(?= [.,!]|$)|@ (kam|kamen)( heute| gestern| alle| beide)*( an)?(?= [.,!?]| aber| und|$)
  all_of_them: beide[sn]?|alles?|sie (sind|gefallen|passen|(\w+ )?zurück~)|keine?s
  only: (nur|bloß|lediglich|stornieren?( sie)?|storniert) <the>@|(?<!mit der )(?<!mit dem )(?<!mit den )@ (bitte )?(stornieren|streichen|rausnehmen|löschen)|@ aus (der|meiner) bestellung
  adds: auch|außerdem|zusätzlich|ebenfalls|dazu|hinzufügen|^und
  everything: |
    alles(?! (klar|gut|ok|in ordnung))|nichts davon|(ganzen?|gesamten?) (kram|krempel|zeug)|alle (artikel|sachen|teile|produkte|waren)|(ganze|gesamte|komplette)n? (bestellung|lieferung|paket|einkauf|auftrag)|(bestellung|auftrag) (komplett|ganz|vollständig)
    ^(alle|beide|beides)( bitte| davon| artikel)?\W*$|beides|(den|der) rest & !rest (\w+ ){0,2}(behalte~|bleibt|liefern|schicken)
  all_is_well: |
    (<all>|sonst) <is>(alles )?<fine>|<all> <is>(angekommen|da|erhalten|bekommen|an)( ,)? (<except>|nur)
    <all> (, )?<except> <the>_ (, )?<is>(<fine>|behalten?)|<except> <the>_ <is><all> <is>(<fine>|angekommen|da)|keine? (problem|probleme|beanstandung)( ,)? <except>
    (behalte|behalten) (ich |wir )?<all>|<all> (<soft> |will |möchte ){0,3}behalten?
  whole_order: |
    (?<!aus der )(?<!aus meiner )(?<!von der )(?<!von meiner )(?<!_ )(bestellung|auftrag|alles) (mit <the>_ )?(<soft> |ganz |wieder |sofort ){0,3}(stornieren|storno|abbrechen|annullieren|zurückgeben|zurückschicken|zurück)(?= ([,.!]|weil|da|denn|aber|ich|bitte|der|die|das)(?!\w)|$)
    (storniere|stornieren sie|storniert|storno|stornierung) (bitte |für |von )?(meine |die |den |der )?(ganze |gesamte |komplette )?(bestellung|auftrag|alles)( bitte| sofort)?(?= ([,.!]|weil|da|denn|aber|ich)(?!\w)|$)
  explains: "@ … (günstiger|billiger|teuer|preis|kostet|versehen~|woanders|gefunden|<fault>|<return>)|(brauche|will|möchte|falsche[ns]?) … @"
  # The last two find a list with a member that is no known product. This sign has the items asked for, so none is dropped.
  bare_cancel: |
    (<start>|(?<=^bitte ))(stornieren|storno|stornierung)( bitte| sofort)?(?= ([,.!]|weil|da)(?!\w)|$)
  a_part: |
    teile?|teilweise|einige|hälfte|rest|eins|eine[rs]|(ein|einen|der|den) artikel|position|nur|etwas|unvollständig|<part>
    fehl(t|en|te|ten)|gefehlt & !(paket|bestellung|lieferung|sendung) <is>fehlt
    (der|die|das|mein|meine) (?!(\w+ )?(paket|bestellung|lieferung|sendung|ware|sachen)\b)\w+ <is>(nie|nicht) (<got>|an|dabei)
  the_whole: |
    bestellung|auftrag|kauf|paket|lieferung|sendung|ware|sachen|es|nichts|alles
    (stornieren|storno|stornierung)(?= [.,!?]| bitte| sofort|$)|^<is>(nie|nicht) \w+[ .!]*$

  cancels_it: |
    (_|es|sie|ihn|das|die|bestellung|auftrag|alles|beide) (<soft> |ganz |wieder |sofort |gerne? |bitte |noch )*(stornieren|storniert|storno|abbestellen)|(storniere|stornieren sie|storniert|storno|stornierung) (bitte |für |von )?(<the>_|es|(meine[r]? |die |der )?bestellung)|(möchte|will|würde|kann ich) (gerne? |noch )?stornieren
  only_if: |
    (wenn|falls)(?! (möglich|es (noch )?(geht|möglich)|noch nicht|sie noch nicht))|sonst|ansonsten|andernfalls
  the_other: |
    (der|die|das|den) anderen?
  sent_wrong: falsche (größe|farbe) (\w+ )?(geschickt|geliefert|gesendet|zugeschickt|erhalten)
  money_back: erstatt~|geld
  alters: <alter>|\w{0,6}änderung|umtausch~|stattdessen|hinzu\w+|dazu\w*|ergänzen|nachträglich|anrechnen|neue[nr]? <address>|an (eine )?andere|lieber
  new_details: |
    \w{0,20}(straße|str|weg|platz|allee|gasse|ring|damm)( \.)? \d+|hausnummer (ist |lautet )?\d+
    (auf|in|zu|gegen|brauche|bräuchte|möchte|lieber|wollte)( aber| die| eine?)? (größe (\d+|x{0,3}[sl]|m)|x{0,3}[sl]|m|[2-5]\d|<colour>)
