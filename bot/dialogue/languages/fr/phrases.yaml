# How French is read. en/phrases.yaml explains each entry, and ../pack.py gives the notation.

spelling:
  letters: {œ: oe, æ: ae}
  marks:
    '\bn ?°|\bn[or]\.?(?= ?[#\d])': ' numéro '
    '\bs''? ?il[ -]?(vous|te|vs)[ -]?pla[iî][ts]?\b|\bs\.v\.p\b\.?': svp
    '\bd''? ?ac(c?ord?|c)?\b': daccord
    '\baujourd''? ?hui\b': aujourdhui
    '\bquel ?qu''? ?une?\b': quelquun
    '\bt(ee)?[ -]?shirt(s?)\b': tshirt\2
    '\be-?mail': mail
    '-t-|-t''': ' '
    # Elisions are spelt out, so that none is taken for a size. Many are typed with a space, or with nothing.
    '\bs['' ] ?(?=ils?\b)': 'si '
    '\b([jlmstdcn]|(?:jus|lors|puis|quoi|parce)?qu) ?'' ?(?=[^\W\d])': '\1e '
    '\b([jdcn]|(?:jus|lors|puis)?qu) (?=[aeiouhyàâéèêœ])': '\1e '
    '\b(je|tu|il|elle|on|nous|vous|ils|elles|ne|qui|[çc]a|cela) ([lms]) (?=[aeiouhyàâéèêœ])': '\1 \2e '
    '(?<!taille )(?<!\ble )(?<!\bla )(?<!\ben )(?<!\bun )(?<!\bdu )(?<!\d )(?<!\d)\b([lms]) (?=[aeiouhâéèêœ])(?!(et|ou|au|aussi|a|en|avec|il|elle|[ée]tait|ok|uniquement|est(?! (cass|arr[êe]t|d[ée]c|[ée]teint|bris|fend|fissur)))\b)': '\1e '
    '\b([jlmdn])(?=(ai|avais|avez|aimerais?|aime|attends?|accepte|annule|ab[iî]me|article|argent|offre|avis|annuler|annulation|[ée]changer?|envoyer|emballage|autre|arrive)\b)': '\1e '
    '(?<!\d )(?<!\d)\bg\b': je ai
    # Speech drops "ne", so phrases do without it. A few verbs are denied by "ne" alone.
    '\bne (peux|puis|peut|pouvons|saurais)\b(?! (pas?|plus|rien|jamais|que|toujours|m[êe]me|malheureusement)\b)': peux pas
    '\b((?:aucune?|ni)(?: (?!(?:je|ils?|elles?|on|[çc]a|ce|mais|et|qui)\b)[\w-]+){0,7}) +ne +(?!(?:me|se|le|la|les|nous)\b)(\w+)\b(?! (?:pas|plus)\b)': \1 \2 pas
    '\bne\b': ''
    # The stemmer sees no accents, so it can't tell that these are one word.
    '(?<=\w{3})[ée]e(s?)\b': é\1
    '\bblan(che|c)s?\b': blanc
    '\bbleue?s?\b': bleu
    # Without its accent, each of these is a noun: a book, a crack, a stain.
    '\b(livr|fissur|tach)és?\b': \1ée
    '\b(pas|jamais|[ée]t[ée]|est|sera|serai|[êe]tre|non|encore|comme|indiqu[ée]|marqu[ée]) livre[rs]?\b': \1 livrée
    # Without its accent, "commandé 2" would name order 2.
    '\bcommandés?\b': acheté
    '\b(ai|avais|avons|a) commander?\b': \1 acheté
    # Their money isn't the silver of a ring.
    '\b(mon|notre) argent\b': \1 fric
    '&': ' et '
  slang:
    je: j
    je suis: chui chuis jsuis jsui
    je veux: jveux jveu jve
    je voudrais: jvoudrais
    je peux: jpeux jpeu
    je sais pas: jsp chépa chaipas
    ce est: c cest
    se est: sest
    est ce que: eske esque estceque
    il y a: ya yaa
    que: ke qe
    quoi: koi kwa
    quand: qd kan qand
    pourquoi: pk pq pkoi pourkoi prk
    parce que: pcq psk parceque pck
    combien: cb cmb cbn
    pas: pa po
    plus: pu
    vous: vs
    pour: pr
    dans: ds
    avec: ac avc
    mais: ms
    tout: tt
    toujours: tjr tjrs tjs toujour
    beaucoup: bcp
    maintenant: mtn
    déjà: dja
    rien: ri
    trop: tro
    veux: veu
    voudrais: voudrai voudrait
    aimerais: aimerai aimerait
    fonctionne: fonctione
    quelquun: qqn qq1 qqun kelkun
    quelque chose: qqch qqc
    aujourdhui: auj ajd
    bonjour: bjr bonjours bnjr
    bonsoir: bsr
    salut: slt
    svp: stp
    merci: mrc mci mercii
    cordialement: cdlt cdt
    désolé: dsl désolée
    problème: pb pbm prob blem
    commande: cmd cde cmde comande
    numéro: num
    remboursement: rbt rmb remb rbst rembt
    annuler: canceller canceler
    annulez: cancellez
    rétractation: rétraction retractation
    reçu: recus reçue reçues ressu resu
    colis: coli
    cassé: cassée cassées cassés kc
    abîmé: abîmée abîmées abîmés
    oui: ouais ouai ouaip oué wi ui ouep voui
    non: nan
    ok: oki okay okey oké
  common: >-
    à ai aie aimerais ainsi alors année après as assez au aucun aucune aujourdhui aussi autre autres aux avais avait avant avec
    avez avoir avons beaucoup besoin bien bon bonjour bonne bonsoir ça ce ceci cela celle celles celui ces cet cette ceux
    chaque chez chose combien comme comment contre coucou daccord dans de déjà depuis des deux dit dois doit donc dont du
    elle elles en encore entre est et étaient était été êtes être eux faire fait faites faut finalement fois ici il ils
    jamais je jour journée jours juste la laquelle le lequel les leur lui ma maintenant mais me même merci mes moi moins mon ne ni
    non nos notre nous ok on ont ou oui par parce pas peu peut peux plus plutôt pour pourquoi pourriez pouvez puis qu quand
    que quel quelle quelles quels qui quoi rien sa sais salut sans sauf se sera ses seul seule seulement si son sont
    souhaite suis sur svp ta te toi toujours tous tout toute toutes très trop tu un une va vais vers veut veux voici voilà
    vos votre voudrais vous vraiment y
  keywords: >-
    remboursement remboursements rembourser remboursé remboursez remboursable retour retours retourner retourné renvoyer
    renvoyé renvoi rendre annuler annulé annulez annulation échanger échange échanges remplacer remplacement réparer
    réparation politique garantie délai délais statut suivi suivre attends attente demande demandé reçu recevoir arrivé
    arrivée livrée livraison livreur colis paquet expédié expédition envoyé envoyer envoyez commande commandes commandé
    acheté achat produit produits argent fric montant paiement payé virement compte banque frais gratuit humain conseiller
    conseillère opérateur responsable personne quelquun parler contacter joindre cassé abîmé endommagé brisé fêlé fissurée
    tachée ébréché déchiré rayé troué écrasé cabossé défectueux défectueuse panne fuit fonctionne marche allume mauvais
    mauvaise erreur trompé différent conforme manque manquant manquante débité prélevé facturé changé avis rétractation
    rétracter rétracte renoncer renonce contrat retirer retirez refusé refuse confirme confirmer accepte accepter offre
    garde garder taille pointure petit petite grande serré numéro téléphone adresse français semaine semaines mois retard
    perdu problème désolé abandonne abandonner laissez tomber parfait exactement entendu allez nouvelles étiquette
    récupérer plaît déçu hier demain client relais déco téléconseiller modèle pièce scellé utilisé porté lavé ouvert réclamation
  counts: {tous: all, toutes: all, tout: all, chaque: all, chacun: all, chacune: all, aucun: "0", aucune: "0", zéro: "0",
           plusieurs: some, quelques: some, certains: some, certaines: some, moitié: some, plupart: some,
           les: some, mes: some, ces: some, des: some, autre: some, autres: some}
  other_names: {s: small, m: medium, tshirt: tee, pull: chandail pullover tricot sweater jumper, tasse: mug, mug: tasse,
                baskets: sneakers chaussures souliers, chaussures: souliers baskets, canapé: sofa divan,
                téléphone: smartphone cellulaire natel gsm tel, ordinateur: ordi pc, téléviseur: télé tv télévision,
                réfrigérateur: frigo, aspirateur: aspi balayeuse, serviette: essuie, bonnet: tuque beanie hat,
                pantalon: futal chinos trousers pants, livre: bouquin, lampadaire: lampe, body: bodies bodys,
                casque: écouteurs, manteau: veste coat jacket blouson, robe: dress, jupe: skirt, chemise: shirt,
                chemisier: blouse, gilet: cardigan vest, écharpe: scarf, chaussettes: socks, bottes: boots,
                maillot: swimsuit, pyjama: pajama pajamas, sweat: hoodie, noir: black, blanc: white blanche,
                bleu: blue navy, vert: green olive, rouge: red, gris: grey gray, jaune: yellow}
  # A name's plural is seldom on its last word ("tasses à café"), so `just_one` goes by the article instead.
  plural: "."
  head: first

synonyms:
  "(vraiment|franchement|carrément|simplement|putain de|foutu(?= _)|absolument(?= \\w)) ": ""
  "pas (du tout|pantoute)(?= \\w)": pas
  "fric|(?<=mes )sous|pognon|thunes?": argent
  "mes argent": mon argent
  "(rendez|rends|rendre|redonnez|renvoyez)( moi| nous)? (mon|notre|le) argent": rembourse moi
  "rembours(er|ez|es|ent|ee|ees|ait|ais)": rembourse
  "annul(er|ez|es|ee|ait|ais)": annule
  "échang(er|ez)": échange
  "remplac(er|ez|es)": remplace
  "(me|nous) (le |la |les |en )?(renvoyer|réexpédier|réenvoyer)|(renvoyez|réexpédiez)( le| la| les| en)? (moi|nous|me)": me réexpédie
  "renvoy(er|ez|e|es)|renvoie|retourn(er|ez|es)|réexpédier|restituer": retourne
  "(?<!me )(?<!se )(?<!suis )(rendre|rends|rendu)(?! (compte|visite|service|dingue|fou|folle|où|la vie))": retourne
  "service (après vente|clients?|(à la )?clientèle|consommateurs?)": sav
  "grandeur|pointure": taille
  "pré ?commande": commande
  "courriel": mail

words:
  end: (?= [.,!?]|$)
  start: ^|(?<=[.,!?] )
  det: le|la|les|mon|ma|mes|notre|nos|ce|cet|cette|ces
  the: ((<det>|une?|des|du|de|taille|tous|toutes|autres?|celui|celle|ceux|celles|en) ){0,4}
  pron: il|elle|ils|elles|ce|ça
  it: ((le|la|les|en|me|vous|tout) ){0,2}
  is: ((est|sont|était|étaient|a|ont|été|se|me|arrivée?s?|livrée|reçu|semblen?t?|tous|toutes|tout|toute|aussi|déjà|toujours|complètement|totalement|très|un peu|légèrement|elle|lui|eux|elles|ce|ça|par contre|vraiment) ){0,5}
  not: pas|jamais|rien|aucune?
  number: \d\d?|deux|trois|quatre|cinq|six|sept|huit|dix|douze
  unit: |
    secondes?|minutes?|mins?|mn|h|heures?|jours?|jrs?|semaines?|mois|ans?|années?|fois|utilisations?|lavages?|étoiles?|degrés?
    er|ère|e|ème|ml|cl|litres?|cm|mm|mètres?|kg|grammes?|go|pouces?|watts?|w|v|mah|places|personnes
    janv~|févr~|mars|avril|mai|juin|juil~|août|sept|septembre|oct|octobre|nov|novembre|déc|décembre
  parcel: (commande|paquet|livraison|article|produit|achat|envoi|marchandise)s?|colis|_
  thing: (article|produit|modèle|couleur|commande|paquet|référence|version|parfum|marque|teinte|livre|objet|truc|marchandise|goût)s?|colis|coloris|_
  part: (couvercle|pièce|boulon|câble|cordon|bouchon|bouton|notice|poignée?|pied|sangle|page|télécommande|roue|prise|adaptateur|accessoire|chargeur|embout|élément|morceau|filtre|joint|lacet|pile|écrou|anse|bout)s?|vis|visserie|mode de emploi
  broken: |
    (cassé|abîmé|endommagé|brisé|fêlé|ébréché|déchiré|rayé|troué|écrasé|cabossé|enfoncé|explosé|éclaté|pété|défoncé|déformé|plié|griffé|éraflé|grafigné|magané|bossé|bosselé|percé|trempé|mouillé|périmé|fracassé|détérioré|esquinté|bousillé|arraché|craqué|éventré|renversé|corné|rouillé|gondolé|souillé)e?s?
    casser|abîmer|endommager|déchirer|fissurée|fissurés|tachée|(fendu|tordu|décousu|moisi|pourri|détruit|fondu)e?s?|(?<!de )sales?
    en (mille |deux |\d+ |plusieurs )?(morceaux|miettes)|(mauvais|piteux|sale) état|a coulé
    (voilé|gauchi|lacéré|effiloché)e?s?
  blemish: (trou|fissure|rayure|tache|éclat|accroc|déchirure|bosse|fêlure|éraflure|griffure|ébréchure|moisissure|impact)s?
  faulty: |
    défectueu(x|ses?)|défaillante?s?|défauts?|dysfonctionn~|panne|hs|hors service|fuites?|inutilisables?|morte?s?|grillée?s?|cramée?s?|foutue?s?
    (fuit|fuie|fuient|coule|surchauffe|grésille|grésillent|clignote|clignotent|bugu?e?|déconne|disjoncte|plante(?= (tout|sans|en permanence)))(?! pas| plus)
  works: (march|fonctionn)(e|ent|er|ait|aient)
  fault: |
    <broken>|<blemish>|<faulty>|mauvaise?s?|manqu~|perdue?s?|trop \w+|pas|jamais|<works> (plus|mal)|(allume|charge|chauffe|veux|plaît) plus|erreur|lâché
  fine: |
    (ok|nickel|parfaite?s?|parfaitement|impec~|intacte?s?|super|top|géniale?s?|correcte?s?|indemnes?|jolie?s?|magnifiques?|belles?|beaux?|bon|bonnes?|ras|bien)(?! (sauf|trop|<broken>|plus|que)\b)
    en (bon|parfait|très bon) état|pas (<broken>|défectueu\w+|concernée?s?|en cause)|(pas de|aucun|sans) (problème|souci)s?|rien(?! (à voir|reçu))
    (va|vont|<works>|convient|conviennent|plaît|plaisent)(( très| super)? bien| parfaitement| nickel| beaucoup|<end>|(?= (mais|et|donc|je)\b))
    peu(t|vent) rester|resten?t?<end>
  return: retour|retourn~|renvo[iy]~|rendre|rends|rembours~|annul~|remplac~|échang~|reprendre|reprenez|rétract~
  either: remboursements?|rembourse|retours?|retourne|renvois?|échanges?|annule|annulations?|rétractation|rétracter
  money: remboursements?|rembourse|argent|virement|somme|montant|fonds|recrédit~
  owed: (<det>) remboursements?|(mon|notre|le) (argent|virement)|(être|serai|serais|suis|sera|je) (je )?(rembourse|recrédit~)|me rembourse
  staff: (humaine?|conseill(er|ère|é)|agente?|opérat(eur|rice)|responsable|superviseur|manager|gérante?|employé|vendeu(r|se)|préposé|représentante?|interlocut(eur|rice)|téléconseiller|direct(eur|rice)|patron|collaborateur|technicien)s?|(une|vraie) personne|être humain
  desk: sav|support|assistance|quelquun|(votre|le) équipe|personnel
  reach: parl(er|e|ez)|discuter|contacter|joindre|appeler|(pass|transf[eé]r)(ez|er|e)|(mettre|mettez|mise?) (moi )?en (relation|contact)|échange avec|jaser|chatter|tchatter
  suppose: si (jamais|il|elle|ils|elles|je|ça|ce|cela|le|la|les|mon|ma|mes|une?|on|_)|au cas où|en cas de|supposons|imaginons|admettons
  may_i: (puis|pourrai|pourrais|peux|serai|serais|ai|aurai) je|(peut|pourra) on|(je|on) (peux|peut|pourrai|pourrais|pourra|serai)|possible|est ce que|(vous )?(rembourse|reprenez|acceptez)( vous)?|\?
  received: (?<!pas )(?<!jamais )(?<!rien )(?<!encore )(reçu|arrivée?s?|livrée|ouvert|essayé|déballé)
  not_goods: |
    codes? (promo|de réduction|de vérification)|coupons?|mot de passe|identifiants?|connexion|connecter
    site|appli|application|lien|page (de|web)|panier|internet|newsletter|ma carte|carte (bancaire|bleu|de crédit)|suivi
  own_slip: |
    (me suis|nous sommes) trompé~|je ai (commandé|acheté|choisi|pris|mis|ajouté|coché|sélectionné|cliqué sur) (le |la |les |une? )?mauvais~
    je ai (fait une erreur|mal choisi)|erreur de ma part
  not_a_parcel: ((<det>|une?|de|aucune?) )?(remboursement|argent|virement|code|mail|lien|sms|confirmation|facture|réponse|appel|nouvelles?|message|étiquette|bon de|numéro|newsletter|avoir)
  postage: frais (de )?(port|livraison|expédition|envoi|transport)|fdp
  bigger: plus (grande?|petite?|large|longue|long|courte?|ample|étroite?|ajusté)s?
  other_kind: |
    (autre|bonne) (taille|couleur|modèle|paire)s?|autre coloris|taille (au |en |de )?(dessus|dessous|supérieure|inférieure|<bigger>)|<bigger> taille|taille de (plus|moins)
  size: taille \w+|x{0,3}[sl]|m|[3-5]\d
  want: (?<!dû )(veux|voudrais|aimerais|souhaite|souhaiterais|préfère|préférerais|faudrait|faut|besoin|envoyez|envoyer|avoir|prendre|recevoir)(?! pas| plus)
  all: tout le reste|le reste( de la commande)?|(tous |toutes )?les autres( articles)?|tout|tous les (articles|produits)
  except: sauf( pour)?|à part|hormis|excepté|mis à part|à le exception|en dehors
  major: euros?|eur|e|balles?|francs?|chf|dollars?|piastres?
  called: ( (numéro|no|n|nr|réf~|code|est|ce|était|le|la)( \.)?){0,5}
  take: accept(e|er|ons|ée?|ez)|prends|prenons|preneu(r|se)|valide
  request: (demande|dossier)( de (remboursement|retour|annulation|échange))?|remboursement|retour|réclamation
  under_way: <money>|(ai|été|déjà) (\w+ )?retourne|mon retour
  news: ^(bonjour |salut |alors )?(, )?((avez vous |vous avez |il y a )?(des nouvelles|du nouveau|du neuf)|ça avance|ça en est où|où ça en est)( svp)?(?=[ ?.!]*$)
  after_one: des|de|du|seule?|seulement|uniquement|sur|parmi|est|était|a|qui|que|et|mais|ou|pas|me|se|en|svp|merci|exemplaire|unité|paire|lot|pot|bouteille|boîte|tube|sachet|flacon|manqu~|arriv~|trop|<works>|<broken>|(?!défaut|panne|fuite)(<faulty>)
  an_item: (<det>) (?!commande|achat|colis|envoi|livraison)\w
  wants_money: (?<!pas )(rembourse (moi|nous)|(veux|voudrais|préfère|exige) (juste |plutôt )?(un remboursement|être rembourse|mon argent)|, rembourse<end>)
  swap: remplac~|échang~|(une? |en )(autre|neuf|neuve|nouveau|nouvelle)
  either_will_do: (rembours~|argent) (\w+ ){0,3}ou (\w+ ){0,4}<swap>|<swap> (\w+ ){0,3}(, )?(ou|sinon|à défaut) (\w+ ){0,4}(rembours~|argent)|soit … soit
  no_refund: (pas|plus|non|sans|plutôt que|lieu) ((de|un|le|être|besoin|me|faire) ){0,3}rembours~
  another_size: |
    <want> ((?!(acheter|acheté|trouvé|parce|car|commandé|pris|choisi|reçu) )\w+ ){0,6}<other_kind>(?! ailleurs)
    ^(une? |la )?<other_kind>|<other_kind> (, )?(svp|à la place|si possible|serait)
    (le|la|les) mêmes? (\w+ ){0,2}(mais )?en (<size>|<bigger>|une? <other_kind>|<other_kind>)
    <want> (le|la|les) mêmes? (\w+ ){0,2}(mais )?en \w+
    <want> (\w+ ){0,3}(en |une? )<bigger>|(le|la|les) <want> (plutôt )?en <size>
    <want> (\w+ ){0,4}<size> à la place|(une?|le|la|du) <size> à la place|(faudrait|faut|plutôt|envoyez moi) (plutôt )?(une?|du|le|la) <size>(?! (est|et)\b)
    (avez|auriez) (vous )?(\w+ ){0,3}<other_kind>|(avez|auriez) vous (le|la|les) mêmes? en <size>|(le|la|les) (avez|auriez) (vous )?en <size>
    chang(er|ez|ement) (de |la |le )(taille|couleur|coloris)|chang(er|ez) (\w+ ){0,3}(contre|pour) (une?|le|la|du|des)
    retourne (\w+ ){1,3}contre (une?|le|la|du)(?! (remboursement|avoir))
    (possible|dispo|disponibles?|existe|existent|essayer|tenter|envoyer|envoyez( moi)?|fallait|passer|prendrais|préférerais) (plutôt |aussi |à |au )?<a_size>(?= [.,!?]|$| svp| merci| plutôt| à la place| du coup)
    <a_size> (me |lui )?(irait|serait|conviendrait|devrait|sera|ira)(?! (pas|trop))|<start>(plutôt )?en (taille )?(x{0,3}[sl]|m|[3-5]\d) (, )?(svp|si possible|ce est possible|merci)
    (le|la|les) (avez|auriez) (vous )?en <bigger>|besoin de <a_size>(?= [.,!?]|$| svp| plutôt)|<a_size> (, )?(ce est|ce serait|est ce) possible
    (préfère|préférerais|voudrais plutôt|aimerais mieux) (avoir )?<the>_ en (<colour>|<size>)(?= [.,!?]|$| svp| finalement)
    (existe|existent|dispo|disponibles?) (aussi )?en <bigger>
  # What breaks in a customer's life, and is given as the reason for something else.
  not_ours: voiture|auto|chaudière|machine à laver|déménagement|voyage|mariage|pieds|genou|cheville|poignet|orteil|épaule|côte
  box: carton|emballage|enveloppe
  a_size: (une? |le |la |du |en |taille ){1,3}(x{0,3}[sl]|m|[2-5]xl|[3-5]\d)
  colour: (blanc|bleu|noir|vert|gris|rouge|jaune|rose|beige|marron|orange|violet)(e|te)?s?
  alter: chang(er|ez|e|ement)(?! (de )?avis)|modifi(er|ez|e|cation)|corrig(er|ez|e)|rectifi(er|ez|e)|mettre à jour|mise à jour|rediriger|passer (en|au|à|du|de)
  address: adresse(?! (mail|électronique|de retour|mél))|numéro de (la )?(rue|maison|appartement|le appartement)|code postal
  discount: code(?! (postal|de vérification|qr|de suivi))|coupon|bon de réduction|réduction|remise|promo
  not_yet_sent: avant (le |son |la )?(expédition|envoi|départ)|avant que (\w+ ){1,4}(parte|expédi~|envoy~)|pas encore (été )?(expédié|envoyé|parti)~

intents:
  refund:
    3 names a refund: remboursement|rembourse|dédommag~|indemnis~|geste commercial|(veux|récupérer|exige|ravoir) (mon|notre) argent|rétrofacturation
    3 names a return: |
      retourne(?! (sur|à le accueil|au menu|en arrière))|(faire|effectuer|demande de|demander|organiser|lancer|ouvrir|pour) (un )?retour(?! (sur|de expérience))
      ^retour(?! (au|à|en arrière))|(étiquette|bon|bordereau) (de )?retour|(reprenez|reprendre|repreniez) (le|la|les|ce|cet|cette|ces|votre|vos)
    1.5 asks for one: |
      (veux|voudrais|aimerais|souhaite|souhaiterais|exige|demande|demander|réclame|désire|obtenir) (être |me faire |un |le |faire un |vous |le |la |les ){0,2}(rembourse|remboursement|retour|retourne)
      rembourse (moi|nous)|merci de (me |bien vouloir me )?rembourse|(veux|voudrais) un avoir
    3 the parcel is gone for good: |
      jamais (été )?(reçu|arrivée?s?|livrée|parvenue?s?|eu)(?! <not_a_parcel>)
      <parcel> <is>(perdue?s?|volée?s?|égarée?s?|disparue?s?)|(perdu|volé|égaré) (mon|ma|le|la) <parcel>|(colis|carton|boîte|paquet|enveloppe) … vide
      (indiqu~|marqu~|not(é|ée)|dit|affich~|statut|soi disant|déclaré|apparaît) … (livrée?|distribué) & <not>|vide|faux
      manqu(e|ent|ait|aient|ante?s?) & !<money>
      (arrivée?s?|livrée|reçu) … (trop tard|retard) & !(pas|rien) (encore |été )?(arrivée?s?|livrée|reçu)
    3 it is not coming: jamais (arrivée?s?|reçu)(?! <not_a_parcel>)
    -4 wants none: remboursement (de |des )?(impôts?|sécu|mutuelle|prêt|crédit)|(veux pas|pas besoin) (de |être |un )?(remboursement|rembourse|retour)|en retour|votre retour
    -2 a cancellation brings its money back anyway: annule|annulation & !<received>
    -1.5 only supposes: que se passe|si je (achète|commande|change|prends)|au cas où|en cas de
    -9 has had it: &grateful |
      merci (\w+ ){0,3}pour (le |ce |votre |mon |la )?(\w+ )?(rembours~|retour|aide|échange) & !<not>|mais|quand|toujours|\?
      (reçu|eu|vois) (le|mon|votre) (remboursement|argent|virement)|(remboursement|argent|virement) (est |a été )?(bien )?(arrivé|reçu|passé|crédité|là|effectué)|été rembourse & merci|super|parfait|bien (reçu|arrivé|été) & !<not>|mais|quand|que une|seulement|\?
  cancel:
    5 says so: (?<!été )(?<!avez )(?<!ai )annule|annulation
    4 in other words: |
      (stopp|arrêt|supprim|bloqu|retir|enlev|effac|interromp|suspend)(er|ez|e|re) (ma|la|cette|mon|le|cet) (\w+ )?(commande|achat|envoi|expédition|livraison)
      (supprim|retir|enlev)(er|ez|e) … (de (ma|la) commande|(de mon|du) colis)|laisse[zr]? tomber (ma|la|cette) commande
      (expédiez|livrez|envoyez) (surtout )?(pas|rien)(?! de (mail|pub|sms))|pas (le |la |les |me )?(expédier|livrer|envoyer (le|la|ma|mon) <parcel>)
      (commandé|acheté|passé|validé) … (deux fois|2 fois|en double) & !débité|prélevé|facturé|<received>
      commande en double|veux plus (de )?(ma|la|cette|cet|mon) (commande|achat)|plus besoin de (ma|la|cette) commande & !<received>
      (commandé|commande|acheté|validé) … (par (erreur|accident|mégarde)|sans faire exprès) & !<received>
    -5 not an order, or not now: |
      (annule|annulation) (de )?(<det> |une? )?(abonnement|compte|newsletter|réservation|rendez vous|rdv|inscription|vol|réunion|alarme|adhésion)
      (pas|jamais) (le |la |demandé |à |de |voulu )*(annule|annulation)|annule (surtout )?pas(?! <an_item>)|annulation (de|du) bruit
      pourquoi … annule
  status:
    6 asks after it: |
      (où (en )?(est|sont|se trouve)|quand|pourquoi) (\w+ ){0,7}(?<!veux )(?<!voudrais )<owed>
      (remboursement|argent|virement|rembourse|recrédité) (, )?(\w+ ){0,4}(quand|en est où|est où)(?! (je|on|le|la|il|même)\b)|quand (\w+ ){0,3}(rembourse|recrédit~)
      où (en )?(est|sont) (<det>) (<request>|annulation|échange|remplacement)|(<request>|annulation|échange) (, )?(\w+ ){0,2}(en est où|avance)
      (annule|retourne) … (pas|aucun) (de |été |encore )?(remboursement|rembourse|argent)
      (indique|dit|marqué|affiche|annoncé|confirmé|promis) (\w+ ){0,4}(rembourse|remboursement)
      (concernant|au sujet de|à propos de|quid de|que en est il de) (mon|ma) <request>
      (statut|suivi|suivre|état|nouvelles?|news|avancement|avancé|point|relance|relancer|nouveau|devient|infos?) (de |du |sur |pour |concernant |au sujet de )?(<det> )?(<request>|annulation|échange|remplacement)
      (<request>|annulation) (est )?(toujours )?(en (attente|cours|retard|traitement)|bloqué|tarde|traîne|non reçu)|^statut(?=[ ?.]*$)
      (attends|attend|attendons|attente|attendre|devez|devais|censé) (\w+ ){0,5}(remboursement|rembourse(?! moi)|(mon|notre) argent|virement)
      (?<!veux un )(?<!voudrais un )(remboursement|argent|virement|somme|montant) (\w+ ){0,4}(pas|jamais) (encore |été |toujours )*(arrivé|reçu|là|crédité|recrédité|versé|effectué|visible|apparu|revenu|fait|passé|parvenu|traité|sur)~
      (remboursement|argent|virement) (apparaît|arrive|figure|vient) (toujours )?pas
      <not> (encore |toujours )?(reçu|vu|eu|récupéré|touché|perçu|trace) (<det> |de |du |aucun )?<money>|(vois|trouve|ai|reçois) (toujours )?(pas|aucun) (<det> |de )?(remboursement|virement|mon argent)
      (pas|jamais) (encore )?été (rembourse|recrédité)|(toujours pas|pas encore|suis pas|avez pas) (de |le |mon )?(rembours~|recrédité)|toujours aucun remboursement|aucun remboursement (reçu|sur|depuis|à ce)
      (mon|ma|le|la) (<request>|annulation|échange) (\w+ ){0,3}(été|est il|est elle|est bien) (bien )?(traité|validé|accepté|pris|prise|reçu|effectué|enregistré|approuvé|confirmé|parti|fait|arrivé|émis|lancé|passé)~
      (avez vous|vous avez) (bien |déjà )?(reçu|traité|validé|effectué|fait|lancé|réceptionné|accepté|procédé) (mon|ma|le|au) (<request>|annulation|colis (de )?retour|virement)
      (avez vous|vous avez) (bien )?(regardé|vu|reçu|examiné) (les|mes|la|ma) photos?
      (combien de (temps|jours)) … (mon (remboursement|argent|retour)|ma demande)
      (commande|elle) (\w+ ){0,3}(été|est|est elle) (bien )?annule & \?|est ce que|savoir|bien & !pourquoi|peut
      (avez vous|vous avez) (bien )annule|avez vous annule & !pourquoi
      <news>
    3.5 has asked before: |
      (ai|avais|avons|déjà) (déjà )?(demandé|fait|déposé|envoyé|ouvert|effectué) (une? |le |mon |ma )?(demande de )?(remboursement|retour)
      remboursement (\w+ ){0,3}(demandé|accepté|validé|émis|effectué|promis|approuvé|annoncé)
      (ai|avons|avais) (déjà |bien |tout )?retourne|aurais dû (\w+ ){1,2}rembours~
    2 calls it theirs: mon remboursement|(concernant|au sujet du|à propos du) (le )?remboursement
    2 looks at their account: relevé|solde|(sur|dans) (mon|ma) (compte|carte|banque|paypal)|crédité & <under_way>
    2 sees nothing: (vois|apparaît) (toujours )?(pas|rien)|toujours rien|(aucune|pas de|sans) nouvelles?|statut|en attente & <under_way>
    1.5 has been waiting: toujours|encore|déjà|attends|(ça fait|depuis|il y a) \w+ (semaines?|jours|mois) & <under_way>
    -4 has waited for the goods: (attends|attendre) … (veux|voudrais|exige|demande) (un |être |le )?rembours~|impôts?
    -6 looks for the way: (bouton|formulaire|option|page|lien|étiquette|adresse) (de |pour le )?(remboursement|retour)
    3 asks whether it is cancelled: (commande|elle) (est elle|a elle été|est bien|a bien été) (bien )?annule
    -3 asks to cancel: ^(svp |je veux |je voudrais |je souhaite |merci de )?annule (ma |la |cette )?commande
    -9 has had it: *grateful
    6 asks only for news: <news>
  order_status:
    4 asks after a bare order number: où (en )?(est|sont)(?=[ ?.!]*$)
    2.5 asks after the parcel: |
      où (en )?(est|sont|se trouve|se trouvent) (passée?s? |rendue?s? )?(<det>) (\w+ )?<parcel>|<parcel> (, )?(\w+ ){0,2}(est|sont) où|suivi|tracking|suivre (<det>) <parcel>|localiser
      (statut|état|nouvelles?|news|avancement|infos?|trace) (de |du |sur |pour |concernant )(<det> )?<parcel>
      (quand|quelle heure|quel jour|combien de temps) … (arriv~|livr(é|ée|er|ez|aison)|expédi~|recev~|reçois|part|partir|envoy~)
      (arrive~|livrée|livraison|expédié|part|reçois|recevoir) (\w+ ){0,3}quand|(attends|attente de) (toujours )?(<det>|une?) <parcel>
      (été|est elle|est il|déjà|bien) (expédié|envoyé|partie?|posté)~ & \?|est ce que|savoir
      pas (encore )?(été )?(expédié|partie?)s?|date (de|estimée de) (livraison|expédition)|en (cours de livraison|transit|préparation|route)
  policy:
    9 names the rules: |
      (politique|conditions?|règles?|modalités|délais?|procédure|période|cgv) (générales )?(de |des |du |pour |pour les |pour un |en matière de |concernant les |sur les )<either> & !mon remboursement|dépassé|(suis|encore|étant) dans le délai
      frais de retour|(retours?|renvoi|échanges?) (est |sont |ce est )?(il |ils )?(gratuits?|payants?|offerts?|à (ma|votre|mes|vos) (charge|frais))
      quel(le)?s? (cas|situations?|circonstances|conditions|motifs) … <either>
      (acceptez|faites|proposez|autorisez) (vous )?(les|des) (retours|remboursements|échanges)
      (combien de (temps|jours)|quel délai) (\w+ ){0,4}pour (faire un |me |se |le |la |les )?(retourne|retour|échange|annule|rétracter|changer de avis)|jusque à quand … <either>
      qui (doit )?(paie|paye|payer|prend en charge|assume) … (retour|renvoi|frais|port|retourne)|(dois|faut) (je |il )?payer … (retour|renvoi|retourne)
      (retours|remboursements|échanges) (sont )?(ils )?(possibles|acceptés|autorisés)|comment (ça )?(marchen?t?|fonctionnen?t?|se passen?t?) (pour )?(les?|un|vos) <either>
      adresse (de |pour le |pour les |pour )?(retours?|renvoi|retourne)|quelle adresse … retourne|^où (dois je |faut il |est ce que je dois )?retourne
      <postage> (\w+ ){0,2}(sont|seront) (ils )?(aussi |également )?rembours~|(rembourse vous|vous rembourse|récupère) (aussi )?les <postage> & \?|est ce que|sont ils
      (est il|ce est|est ce|il est) trop tard pour (\w+ )?<either>
    5.5 asks in general: |
      remboursables?|échangeables?|(votre|vos) (politique|conditions|cgv)
      (combien de (temps|jours)|quel délai) … <either>|<either> … combien de (temps|jours)
      (que se passe|au cas où|en cas de|si je (achète|commande|change|prends)) ([\w,]+ ){0,14}<either>
      <suppose> (\w+ ){0,6}(pas|<broken>|<faulty>|trop \w+|change de avis|trompe) & <may_i> & <either>|reprenez
      <either> … si (jamais|je (change|suis|me trompe|aime)|ça|il|elle|la taille|le produit|le article) & <may_i>
      (savoir|informations?|infos?|renseignements?|questions?|expliquer) (plus )?(sur|concernant) (les|vos) (remboursements|retours|échanges)
      <either> … (soldée?s?|soldes|promo|promotion|déstockage|personnalisée?s?)|(soldée?s?|soldes|promo|personnalisée?s?) … <either>|repris & <may_i>|peuvent|sont ils
      (peut on|on peut|ça se) (\w+ ){0,2}<either>|<either> … sans (le |la |les )?(ticket|facture|boîte|étiquettes?|emballage|justificatif)
      <either> (\w+ ){0,3}en (magasin|boutique)|(faut il|dois je) … (boîte|emballage|étiquettes?|ticket|facture) … <either>
      <either> … (après|au delà de|au bout de) \w+ (jours|semaines|mois) & (puis je|peut on|possible|je peux)
    2.5 asks what is usual: (en général|généralement|de habitude|normalement|habituellement|en moyenne) & <either>
    -3 makes a request: je (veux|voudrais|souhaite|aimerais) (le |la |les |me )?(retourne|un remboursement|être rembourse|rétracter)(?! si)
    -6 means other rules: politique (de )?(confidentialité|cookies|livraison|étrangère)|conditions de livraison
  human:
    10 asks for one: |
      <reach> (moi |nous |directement )?(à |avec |au )?(une? |le |la |votre |un de vos |des )?(\w+ )?<staff>
      (parler|parle|discuter|passez|passer|transférez|transférer|relation|contact|jaser) (moi |directement )?(à |avec |au )?(le |votre )?<desk>
      (êtes vous|vous êtes|es tu|tu es|te es|ce est) (une? )?(vraie? )?(robot|bot|humain|machine|ia|personne)|quelquun de (réel|vrai|humain|compétent)
      vraie?s? (personne|humain|conseiller|agent|gens)s?|(personne|conseiller|agent) (réel(le)?|humaine?|physique)|être humain
      (veux|voudrais|besoin de|exige|demande|souhaite|aimerais|avoir) (une? |le |la |votre )?<staff>
      (pas|marre|assez|stop|ras le bol) (\w+ ){0,4}(ro|chat ?)?bots?
    4 looks for one: |
      <reach> … (<staff>|<desk>)|vous (contacter|joindre|appeler|téléphoner)
      ^(\w+ )?(<staff>|sav|support|assistance)(?=( svp| vite| maintenant)?[ .?!]*$)
      (rappelez|appelez) moi|me (rappeler|rappelle|appeler|appelle(?= svp|[ .!?]*$))|être rappelé|(numéro|téléphone) (du|de votre) (sav|support)

wishes:
  contract: |
    (me|nous) (\w+ )?rétract(er|e|ons)(?! pas| plus)(?! (de|pour|sur) (ma|la|cette) (demande|réclamation))|^rétracter
    rétractation(?! de (ma|la) demande) & !(annule|retir~|renonc~ à|revenir sur) (ma|la|mon droit de) rétractation
    droits? (légal )?de (renonciation|révocation|retrait|résolution|repentir|annulation)
    renonc(e|er|ons|iation) (au|à (mon|ce|notre|cet|ma|la|le|cette)) (contrat|achat|commande|vente)
    (résili|révoqu|annul|dénonc)(e|er|ons) (le|mon|ce|notre) contrat|(résoudre|résous|rompre) (le|mon|ce) contrat|(résolution|révocation|résiliation) (du|de mon|de ce) contrat
    (révoque|révoquer) (ma|mon|la|cet|cette) (commande|achat)|loi hamon|délai de réflexion
  either_withdrawal: je (veux |voudrais |souhaite |préfère )?(y )?(renoncer?|me (désiste|désister|retire|retirer))(?=[ .!]*$)
  withdraw: |
    (annule|retir(e|er|ez)|supprim(e|er|ez)|clôtur(e|er|ez)|ferm(er|ez)|abandonner?|stopp(er|ez)|arrêt(er|ez)|oubliez) (ma|mon|la|le|cette|ce) <request>
    (renoncer? (à|au)|me rétracter? de|revenir sur|reviens sur) (ma |mon |la |cette )?<request>
    (annule|retir(e|er|ez)|revenir sur|reviens sur) (mon|le|ma|la) (annulation|rétractation)|^annule (remboursement|retour|demande)$
    (veux|souhaite|voudrais) plus (être |de |du |le |la |les |me faire )?(rembourse|remboursement|retourne|retour|annule)(?= finalement| en fait| ,| je| merci|[ .!]*$) & !<swap>
    plus besoin (de|du) (me )?(remboursement|rembourse|retour) & !<swap>
    annule (surtout |finalement )?pas(?! <an_item>)|(veux|souhaite|faut) pas (la |le )?annule(?! <an_item>)|^(merci de )?pas annule(?! <an_item>)
    (la|le|les) veux (toujours|quand même)|(maintiens|maintenez|maintenir) (ma|la) commande
  contest: |
    conteste|contester|contestation|faire appel|fais appel|réexamin~|réexamen|reconsidér~|recours
    (pas daccord|accepte pas|comprends pas) … (décision|refus|rejet)
    pourquoi … (refusée?|rejetée?|refus|rejet) & <request>|rembourse|^pourquoi (ce|ce est) \w+[ ?!]*$
    (décision|refus) (est )?(injuste|injustifié|abusi\w+|inacceptable)|ce est (injuste|pas juste)|^injuste|^je suis pas daccord(?=[ .!]*$)
    (revoir|revoyez) (votre|la|ma|mon) (décision|demande|dossier)
  no_order_number: |
    ((ai|connais|trouve|retrouve|sais|souviens|rappelle) (pas|plus)|perdu|oublié|aucune idée|où (est|trouver|se trouve|je trouve)) (\w+ ){0,3}(numéro(?! de (suivi|téléphone|colis))|référence de (la |ma )?commande)
    (sans|pas de|aucun) numéro de commande
    ^(désolé (, )?)?je le (ai (pas|plus|perdu|oublié)|(trouve|retrouve|connais) (pas|plus))(?=[ .!]*$| sous la main| sur moi| avec moi)
  shipping: |
    (rembourse|remboursement|récupérer) (moi )?(juste |seulement |uniquement |que |au moins )?(les|des|mes|de mes) <postage>(?! (et|aussi|en plus))
    (?<!et les )(?<!et )<postage> (\w+ ){0,2}rembourse|(juste|seulement|uniquement) (les|mes) <postage>|(rembourse|remboursement de) (moi )?la livraison(?! et)
  overcharge: |
    trop (perçu|payé|facturé|débité|prélevé)|surfactur~|(facturé|débité|prélevé|payé|chargé|pris|compté) (\w+ ){0,4}(en trop|de trop|de plus|plus (cher )?que)|(facturé|débité|prélevé|chargé) trop
    différence de prix|(rembourse|remboursement de) (moi )?la différence|prix a baissé|mauvais (montant|prix)|erreur de (prix|montant|facturation)
    (réduction|remise|promo|code promo|rabais) (\w+ ){0,2}pas (été )?(appliqué|déduite?|prise? en compte)|(facturé|débité|prélevé|payé) … au lieu de
  store_credit: |
    (un|en|le|de) avoir(?= [.,!?]|$| (plutôt|svp|à la place|sur|en magasin|merci|pour))|bon de achat|crédit (en )?(boutique|magasin)|^avoir<end> & !(payé|réglé|acheté|utilisé) (\w+ ){0,3}(avoir|bon)|remboursement ou|ou (\w+ ){0,2}rembours~|proposez|que un avoir|(pas|sans) (\w+ ){0,2}avoir
  replacement: |
    (?<!pour )remplace(?! pas)|pour remplace(?! (le|la|les|mon|ma|mes|une?) (ancien|vie)~| celui| celle)|remplacement|échange(?! (pas(?! (de|un))|avec (une?|vous|votre|quelquun)))|répar(er|ez|ation|é)|me réexpédie(?! <not_a_parcel>) & !<either_will_do> & !<wants_money>
    (envoyez|envoyer|envoie|recevoir|livrer) (moi |me )?(en )?(une? (autre|nouveau|nouvel|nouvelle|neuf|neuve)|(le|la|les) (bon|bonne|bons|bonnes))(?! (de|facture|mail|lien|code|étiquette|adresse|photo)) & !<either_will_do>
    en (veux|voudrais|aimerais|avoir) une? (autre|nouveau|nouvelle|neuf|neuve|qui)|(veux|voudrais|aimerais) une? (autre|nouveau|nouvel|nouvelle) (_|exemplaire)|me (le|la|les) changer & !<either_will_do>
    (veux|voudrais|aimerais|envoyez moi|recevoir) (bien )?(celui|celle|ceux|celles|ce|le _|la _) que je (ai|avais) (acheté|choisi|demandé)|(veux|voudrais) (le bon|la bonne)(?! de) & !rembours~
    <another_size> & !rembours~
    <another_size> & <no_refund>
    <want> ((?!<return>|garder)\w+ ){0,2}une? (\w+ )?(qui (marche|fonctionne)|en (bon )?état|intacte?|non (cassé|abîmé)|fonctionnel(le)?) & !<either_will_do>|<wants_money>|acheté une?
    (parvenir|expédier|expédiez|fournir|donner|livrez)( moi| en)* une? (autre|nouveau|nouvel|nouvelle|neuf|neuve)(?! (de|facture|mail|lien|code|étiquette|adresse|date|solution))|nouvel envoi|nouvelle (livraison|expédition)|relivr~ & !<either_will_do>|<wants_money>
    me (le|la|les) (envoyer|expédier|livrer|faire parvenir)|(envoyez|expédiez|livrez) (le|la|les)( moi)?(?= [.,!]|$| svp| vite) & manqu~|oublié|pas dans le & !<either_will_do>|<wants_money>|<not_a_parcel>
    me en (faut|faudrait) une? (autre|nouveau|nouvelle|neuf|neuve) & !<either_will_do>|<wants_money>

reasons:
  duplicate_charge: |
    (débité|prélevé|facturé|payé|chargé|encaissé|débiter|prélever|paiement|prélèvement|débit)s? … ((deux|2) (fois|x)|en double|à deux reprises)
    (double|deux|2) (débit|prélèvement|paiement|facturation|transaction)s?|(deux|2) fois (\w+ ){0,2}(débité|prélevé|facturé|payé)
  size_fit: |
    (?<!couleur )(?<!coloris )(?<!style )(me|lui|nous) (va|vont|fait|font) pas(?! au teint)|(mauvaise|pas la bonne|pas à ma|pas ma|problème de|souci de|erreur de|trompé de) taille|taille (\w+ ){0,2}(va|convient|correspond|est) pas( bonne)?|taillen?t? (mal|petit|grand|trop)(?! ou)
    (trop|un peu|bien trop) (petite?|grande?|serrée?|large|étroite?|courte?|juste|ample|moulante?|lousse|longue|haute?|basse|encombrante?|volumineu\w+|profonde?)s? & !(carton|boîte|emballage|enveloppe|attente|délai) <is>(beaucoup )?trop
    (manches|jambes|_|il|ils|pantalon|jean) <is>(beaucoup )?trop longs?|(me|ça) serren?t?|(rentre|rentrent) pas dedans|je (rentre pas|nage dedans|flotte dedans)|minuscules?|immenses?
    taille (au |en |de )?(dessus|dessous|supérieure|inférieure|<bigger>)|<bigger> taille|en <bigger>|mal aux pieds
    (arrive|peux) pas (à )?(le |la |les )?(boutonner|enfiler)|(nage|flotte) dans|(rentre|rentrent|passe|passent) pas (dans|sous|par|la porte)|talon (glisse|sort|décolle)|me (fait|font) mal|boudin~|me (compriment?|blessent?)|mal mesuré
    me (donnent?|font|fait) des ampoules
  wrong_item: |
    (mauvaise?s?|pas (reçu |eu |envoyé )?(le|la|les) bon(ne)?s?) <thing>|pas (le|la|les) bon(ne)?s?(?= [.,!?]|$| (je|que|qui|merci|svp)\b)|erreur (de|dans|sur) (la |le |ma )?(<thing>|préparation|envoi) & !<own_slip>
    pas (ce|celui|celle|ceux|celles|(le|la|les) <thing>) (que (je|on|nous) (ai|avais|a|avons) )?(commandé|acheté|demandé|choisi)~
    (reçu|envoyé|livrée) (le |la |les |une? )?(mauvaise?s?(?! (adresse|montant|état))|autre (chose|<thing>))|vous (vous )?êtes trompé~
    (commandé|acheté|demandé) … (mais|et|,) (je |on |vous )?(me )?(ai |a |avez )?(reçu|envoyé|livrée|reçois) (une?|du|des|en|le|la|les|_)(?! (mail|message|sms|que|<broken>))(?=[ \w]) & !<broken>|<faulty>|<blemish>
    (reçu|envoyé|livrée|eu) (?!(que |seulement )?(<number>|une?) (seule? )?(_ )?(au lieu|à la place) (de|des) (<number>))(\w+ ){1,5}(au lieu|à la place) (de|du|des)|(commande|colis) de (quelquun de autre|une autre personne)|pas ma commande
    (pris|acheté|choisi|demandé) (\w+ ){1,5}(, |et |mais ){1,2}(<pron>) (est|sont) (<colour>)<end>|(est|sont) (<colour>) au lieu de (<colour>|_)
    (envoyé|reçu|livrée) (\w+ ){1,5}(, )?alors que je (avais|ai) (demandé|acheté|pris|choisi) (?!(<number>|une?|la livraison)\b)|deux (_ |pieds )(gauches|droite?s)
  not_as_described: |
    (pas|non) conformes?|(correspond|ressemble)(ent|nt)? (pas|en rien|à rien)|pas (comme|pareil\w*|(le|la) même\w*|celle de|celui de|fidèle|identique) … (photos?|description|annonce|site|image|décrit\w*|annoncé|fiche|indiqué)
    pas comme (décrit\w*|annoncé|prévu|indiqué)|différente?s? … (photos?|description|annonce|site|image|annoncé|fiche)|rien à voir
    trompeu(r|se)s?|mensong~|contrefa~|(un|du|des) faux|une (copie|imitation)|pas (authentique|du vrai|en vrai|un vrai)
    (mauvaise|piètre|basse) qualité|qualité (est )?(très |trop )?(médiocre|mauvaise|nulle|décevante|déplorable|horrible|pas terrible)|camelote
    (annoncé|vendu|décrit)e?s? (comme|en|pour|sans) ([\w,]+ ){1,5}(ce est|contien\w+|il y a)|(au lieu|contrairement) (\w+ ){1,4}(annoncé|indiqué|promis|décrit)s?|que (annoncé|indiqué|sur (la|les) photos?)
    (annonce|description|site|fiche|photo) (disait|indiquait|indique|dit|montrait|annonçait) … (mais|alors que|or)|(annoncé|vendu|décrit)e?s? (comme|en|pour) … (mais|alors que)
    (censée?s?|supposée?s?) être (?!livr|arriv|là|rembours|expédi|un cadeau)([\w,]+ ){1,5}(étiquette|mais|or|ce est)|soi disant (imperméable|étanche|en|silencieu|neu)~|(visiblement|clairement) (déjà )?(été )?(porté|utilisé|de occasion)~
    alors que (ce était|ce est|il était) (écrit|indiqué|marqué|précisé|annoncé)(?! (livr|en stock|sous))
  damaged: |
    <broken>
    (?<=un )<blemish>|(?<=une )<blemish>|(?<=des )<blemish>|(gros|grosse|petite?|grande?|plein de|pleine de|plusieurs|avec|énorme|<number>)s? <blemish>|(?<=_ )<blemish>|(?<=est )<blemish>|^<blemish>
  defective: |
    rétréci~|bouloch~|déteint~|couture (est |a )?(défaite|craqué|ouverte)
    <faulty>|rendu le âme|retourne le âme|a lâché|ont lâché|tombe en morceaux|se (est |sont )?(décolle|découd|détache|démonte|effiloche)~|(?<=est )décollé
    (?<!je )<works> (toujours |même |déjà )?(pas|plus|mal|que à moitié|une fois sur)|jamais (marché|fonctionné)|(cessé|arrêté) de (marcher|fonctionner|charger|chauffer)
    (allume|charge|recharge|chauffe|démarre|connecte|tourne|aspire|ferme|ouvre|bout|imprime|éclaire|gonfle|sonne|répond|refroidit|mixe|appaire|éteint|bouge|moud|coupe|colle|aimante|vibre|roule|écrit|affiche|sèche|capte|souffle|pompe|essore|détecte|enregistre|lit|filtre|coulisse|réagit|synchronise|adhère)(nt)? (toujours |même )?(pas|plus|rien) & !(personne|sav|vous|on) (me )?répond
    (veut|veulent|sait) (pas|plus) (se )?(allumer|charger|démarrer|chauffer|fonctionner|marcher|connecter|fermer)|(impossible|refuse) de (le |la |se )?(allumer|charger|démarrer)|tient (pas|plus) la charge|fait (pas|plus) bouillir
    se (éteint|arrête|coupe|bloque|déconnecte|décharge|coince)(?! pas)|se (ouvre|allume|défait|dévisse|dégonfle|dérègle) (tout seul|toute seule|sans arrêt)|(je ai )?(pas de|aucun|plus de) (son|image)(?=[ .,!]*$| [.,!]| (à|du|dans|sur|et)\b)|bruit (bizarre|anormal|horrible)|(fermeture|zip|bouton|éclair) <is>(coincé|bloqué)
    <part> <is>manqu(e|ent|ante?s?)|manqu(e|ait|ent) (le |la |les |une? |des |son |sa |ses |<number> )?(\w+ )?<part>|(arrivée?s?|livrée|reçu) sans|pas (de|les|le|la) <part> (dans|avec)|manqu(e|ait) (des|une?|<number>) [a-z]+ (dans|à|au) (le |la )?_|incompl(et|ète)s? & !(commande|colis|livraison) <is>incompl~
    lui manque
    (aucune|pas de|plus de) (puissance|aspiration|lumière|pression)|(est|sont) pas étanches?|prend le eau|se (écaille|effrite)~|sent le (brûlé|cramé)|fait des étincelles|fait (sauter|disjoncter)|(coutures?|semelles?) (\w+ ){0,3}(lâchen?t?|craquen?t?|cèden?t?)
    batterie (\w+ ){0,3}(tient|dure) (que |à peine |même pas )?\w+ (minutes|secondes)|(écran|voyant) reste (noir|éteint)|(se passe|fait) rien
    _ (bouloche|peluche|déteint|cale)(nt)?(?! pas)|tout (accroche|attache)
  not_received: |
    (pas|jamais|rien|non) (encore |été |toujours |tout |du tout )*(reçu|arrivée?s?|livrée|parvenue?s?|réceptionné|distribué)(?! <not_a_parcel>)(?! (à temps|<broken>|(le|la|les) bon|ce que))
    (arrive|arrivent|vient) (toujours )?(pas|jamais)(?! à)|(pas|jamais) eu (<det>) <parcel>|rien (est|a été) (arrivé|livrée)|aucune? (colis|livraison|trace)|pas de colis|non réception|toujours pas là
    (<thing>|<pron>|tout|une?|<number>) <is>(perdue?s?|volée?s?|égarée?s?|disparue?s?|manquante?s?|manque<end>|absente?s?)|(perdu|volé|égaré) (mon|ma|le|la) (colis|commande|paquet)
    (colis|carton|boîte|paquet|enveloppe) … vide|(?<!lui )manqu(e|ait|ent) <the>(<number> )?(<the>)<thing>|en manqu(e|ait) (une?|<number>)|(commande|colis|livraison) <is>incompl~
    (était|étaient|est|sont) pas dans (le|la) (colis|carton|boîte|paquet)|reçu (que|seulement|uniquement)|(seulement|juste|que) reçu|(reçu|eu) <the>_ (, )?(mais )?pas <the>_|reçu (<number>|une?) (seule? )?(_ )?(sur|au lieu de) (les )?<number> & !<broken>|<faulty>
    (payé|payer|acheté) (<number>) ([\w,]+ ){0,6}((reçu|eu|avait) (que )?(<number>|une?)(?= seule?| [.,!]|$)|(une?|<number>) seule?s? (dans|reçu|livrée|arrivé)) & !<broken>|<faulty>
    tout (est )?(bien )?(arrivé|reçu|là) (, )?<except> <the>((<number>) )?_<end>|(avait|contenait) que (<number>|une?)|(<number>) (_ )?(reçu|arrivés|livrée) sur (les )?(<number>) & !<broken>|<faulty>
    (ai|reçu) (bien )?<the>_( (,|et) <the>_){0,3} (, )?mais pas <the>_
    (indiqu~|marqu~|noté|dit|affich~) … livrée & rien|pas (là|chez moi)
    _ (y (était|étaient|est|sont) pas|manqu(ait|aient)|(était|étaient) pas (inclus|fourni|dedans)~)|avez oublié <the>_
  late: |
    trop tard(?! pour (\w+ )?<either>)|en retard|de retard|retard de|^retard|du retard|retardé|hors délai|tardive~|(mis|pris|prend|met) trop (de temps|longtemps)|(^|(?<=ce est ))trop long(?! pour)(?= [^,.]{0,20}(, )?(je )?annule)|après la date|après (le anniversaire|noël|la fête|le mariage)
    (arrivée?s?|livrée|reçu) (\w+ ){0,3}après (mon|notre|son|le|les|nos|mes) (départ|retour|voyage|vacances|anniversaire)|délais? (\w+ ){0,3}trop longs?|attends depuis (des|\w+) (semaines|mois)(?! <not_a_parcel>)
  changed_mind: |
    chang(é|er|ement|e) de (avis|idée)|(veux|voulons|veut|souhaite|désire) plus(?! (être|de rembours|du rembours|attendre|annule|retourne|(le|la|les) (retourne|annule)|jamais|rien|de info|grand|petit))|en veux pas|(plus|pas) (besoin|le utilité|envie)(?! (de|du) (rembours|retourne|facture|aide|parler|attendre|échange))
    (plaît|plaisent|plu|convient|conviennent|(?<!échange me )(?<!avoir me )intéresse) (pas|plus)|(aime|aimons) (pas|plus)|pas (plu|aimé|fan|convaincue?)|regrette (mon|cet|ce|de avoir)|coup de tête|<own_slip>
    par (erreur|accident|mégarde)|sans faire exprès|moins ch(er|ère)s?|meilleur prix|(pas|plus) les moyens|fauchée?|trop ch(er|ère)s?|en (ai|a|avais|avait) déjà|(déjà|offert|donné) (le|la|les) mêmes?|offert (une?|en double)|doublon
    pas (à )?mon (style|goût|genre|truc)|veux pas (le |la |les )?garder|(le|la|les) veux pas|veux pas de (<det>) _|sert à rien
    (me en sers|me en servirai|le utilise|la utilise|les utilise) (pas|plus|jamais)|plus (nécessaire|utile|de actualité)s?|(ai|avons) (pas|plus) (la|de) place|trouvé mieux|ce était une erreur(?! de votre)|(couleur|coloris|style) me va pas|pas (faite? )?pour moi(?= [.,!]|$)|_ (me )?gratten?t?|inconfortables?|pas confortables?|(une?|<number>) (_ )?(me )?suffi(t|sent)
    trop (bruyante?|lourde?|épais|épaisse|foncée?|claire?|voyante?|compliquée?|sucrée?)s?|mal cliqué|trouven?t? (moches?|laide?s?|affreu\w+)
  other: autres? (motif|raison)s?|^(autre|autre chose|aucun de ceux là|rien de tout ça)(?=[ .!]*$)|préfère pas (le )?dire|raisons? personnelles?

changes:
  address: |
    (<alter>|mauvaise?|ancienne|autre|nouvelle|erreur|faute|trompé~|coquille) (\w+ ){0,5}<address> & !été livrée
    <address> (\w+ ){0,6}(fausse|faux|erroné|incorrecte?|incomplète|mauvaise?|pas (la )?bonne|erreur|faute|changé|modifié)
    oublié (\w+ ){0,3}numéro de (la |le )?(rue|maison|appartement)|(livrer|envoyer|livrée) ailleurs
    (livrer|envoyer|expédier) (\w+ ){0,2}(à mon|au|chez) \w+ & plutôt|à la place|au lieu & !retour~|étiquette
    déménagé & commande|colis|livraison|livrer & !retourne|rembours~|annul~|plus besoin
  code: |
    (oublié|pas (mis|saisi|entré|utilisé|rentré|ajouté)) (\w+ ){0,5}<discount> & !mot de passe
    (appliquer|ajouter|utiliser) (\w+ ){0,3}<discount> & (ma|la|cette) commande|après|encore|oublié & !prochaine|<works> pas
  item: |
    r?ajout(er|ez) (\w+ ){0,7}(à|sur|dans) (ma|la|cette) commande|oublié de (commander|r?ajouter) (une?|le|la|les|des)|r?ajouter un (autre )?article & !retourne|retour|photo
  variant: |
    trompé~ (de|dans la|sur la) (taille|couleur|coloris|modèle|article)|(acheté|choisi|pris|sélectionné|mis|coché) (la |le |une? )?mauvaise? (taille|couleur|coloris|modèle|article|_) & !vous (vous )?(êtes|avez)
    <alter> (\w+ ){0,3}(taille|couleur|coloris)|(changer|modifier|passer|remplace) (\w+ ){0,5}(en|pour|par|au|à) (une? |du |le |la )?(<size>|noire?|blanc|bleu|rouge|verte?)
    (acheté|pris|choisi) (\w+ ){0,3}<size> (au lieu|par erreur) & !reçu|envoyé
  other: |
    (modifi(er|ez)|changer|corriger|modification (de|à|sur)) (quelque chose (à|dans|sur) )?(ma|la|cette|une) commande
    (changer|modifier|échange) & <not_yet_sent>

gifts:
  bought: |
    (ai|avais|avons) (acheté|pris) (\w+ ){0,6}(cadeau|offrir)|cadeau pour (ma|mon|mes|une?|notre)(?! (anniversaire|mariage))|pour (le |lui )?offrir|(acheté|payé) moi même|moi qui (le )?ai (acheté|payé)|je (le |les |lui )?ai offerte?s?
    ^je (le|les) ai acheté(?=[ .!]*$)
  received: |
    (mari|femme|mère|père|sœur|soeur|frère|tante|ami|amie|copain|copine|fille|fils) me (le |les )?(a|avait) (acheté|commandé)
    (reçus?|eu) (\w+ ){0,5}(en|comme) cadeau|(me|nous) (le |les )?(a|ont|avait) (été )?offerte?s?|reçu (un|ce) cadeau|(reçu|eu) (\w+ ){0,4}(pour|à) (noël|mon anniversaire) & !(le|la|les) mêmes?|déjà une?|en a offert|carte cadeau|gratuit|vous me
    cadeau (de|offert par) (ma|mon|mes|une?|la part)|cadeau (que je ai )?reçu|ticket cadeau|offerte?s? par (ma|mon|mes|une?)
  mentioned: (un|ce|le|mon|des) cadeaux?(?! (gratuit|offert avec|de bienvenue))

fits:
  too_small: |
    (trop|peu|très|taillen?t?|est|sont) (petite?|serré|étroite?|courte?|juste|moulante?)s?|serren?t?|minuscules?|rentre pas dedans
    taille (au |en |du |de )?dessus|taille (supérieure|de plus|plus grande)|(en|une?) plus grande? & !acheté|pris
  too_big: |
    (trop|peu|très|taillen?t?|est|sont) (grande?|large|ample|longue|long|lousse)s?|immenses?|(nage|flotte) dedans
    taille (au |en |du |de )?dessous|taille (inférieure|de moins|plus petite)|(en|une?) plus petite? & !acheté|pris

remarks:
  their_clothes: (ma|mon|mes|la|le|les) (robe|jupe|chemise|manteau|veste|pantalon|jean|pull|chaussures)
  likewise: ^((et|aussi|pour|la|le|ma|mon|autre|commande|numéro|merci|ok|svp|alors|[,.?!])( |$))+$
  question: |
    \?|(voudrais|aimerais|veux|souhaite|souhaiterais) savoir|me demande|est ce que
    (<start>|(?<=bonjour )|(?<=salut )|(?<=et )|(?<=mais ))(quel(le)?s?|quand|où (est|sont|en|se|dois|puis|trouver)|pourquoi|comment|combien|qui (paie|paye|prend|est)|que (faire|se|dois)|ce est quoi)
    (puis|dois|ai|vais|pourrais) je|(peut|doit) on|faut il|est il|est elle|sont ils|y a il|(pouvez|avez|faites|acceptez|livrez|pourriez) vous
  greeting: (bonjour|bonsoir|salut|coucou|allô|hello|rebonjour|re|cc)( à (vous|tous|toi)| madame| monsieur| messieurs| tout le monde){0,2}|(il )?y a (il )?quelquun|vous êtes là|comment (ça va|allez vous)|ça va(?= \?)
  thanks: |
    (merci|(je )?(vous|te) remercie)( beaucoup| bien| infiniment| encore| à vous| mille fois| de avance| par avance){0,2}( pour (votre|ton|le|la) (aide|réponse|remboursement|retour))?|au revoir|bonne (journé|journée|soiré|soirée|continuation)|à bientôt|cordialement
    (je ai )?(bien )?reçu (le|mon) (remboursement|argent|virement)(?= (, )?merci)|(le |mon )?(remboursement|argent|virement) (est )?(bien )?(arrivé|reçu)(?= (, )?merci)
  upset: arnaqu~|escro~|voleurs?|honte|honteux|scandal~|inadmissible|inacceptable|lamentable|nuls?|incompétent~|furieu~|colère|marre|ras le bol|foutage|importe quoi|putain|merde|bordel|tabarna~
  correction: voulais dire|faute de frappe|mal (tapé|écrit|saisi)|je corrige|^(non|pardon|désolé|oups|attendez|en fait)(?= ,| le\b| la\b| les\b| ce est| ce était| juste| seulement| plutôt)
  unsure: pas (sûre?|certaine?)(?=[ .,!]*$| [.,]| (que|de|du)\b)|aucune idée|sais (pas|plus)|(souviens|rappelle) (pas|plus)|peut être|probablement|sans doute|je (crois|pense|suppose)|il me semble|plus ou moins|presque|à peu près|en partie|oui et non
  why: ^pourquoi
  why_details: pourquoi … (besoin|voulez|demandez|donner|faut|veux) … (mail|adresse|numéro|téléphone|code postal|ça)|pour quoi faire|pourquoi faire
  how_much: combien (?!de (temps|jours))(\w+ ){0,6}(rembours~|récupér~|recev~|touch~|retourne)|(rembours~|récupér~|recevoir) (de )?combien(?! de (temps|jours))|^combien(?=[ ?]*$)|quel (est le |sera le )?montant
  any_news: (des|de) nouvelles|du (nouveau|neuf)|ça (avance|en est où)|où (ça en est|en est on|en êtes vous)|et (maintenant|ensuite|après)|attends toujours|toujours rien|^(alors|pourquoi|combien de temps)(?=[ ?!]*$)
  money: |
    (veux|voudrais|préfère|préférerais|aimerais|souhaite|exige|prends|plutôt|faites)( (plutôt|juste|mieux|récupérer|être|me faire|un|le|mon|moi)){0,3} (rembourse|remboursement|argent)
    rembourse (moi|nous)|remboursement (svp|à la place|alors|plutôt)|<start>(non )?(un )?(remboursement|rembourse|argent)<end>
  wants: pouvez|pourriez|peux|peut|possible|veux|voudrais|aimerais|souhaite~|préf[eè]r~|faut|faudrait|besoin|envoy~|avez vous|auriez|à la place & !aide~|que (faire|dois)
  the_purchase: commande|achat|vente|transaction|argent|rembours~
  another_order: (une|le|mon) autre|(deuxième|seconde|autre) commande
  no_photo: |
    (pas|sans|aucune|impossible|plus) … (photo|image|appareil|caméra|joindre|télécharger)~|en ai (pas|aucune)
    passer|plus tard|continuer|continuons|jeté|(peux pas|impossible|arrive pas)(?=[ .!]*$)
  name: nom|prénom|me appelle|^je suis|^moi ce est
  sent: |
    (?<!vous )(ai|avons) (déjà |bien |tout )?(retourne|posté|réexpédié|(expédié|envoyé|déposé) (le|mon|les) (colis|retour|paquet|articles?))
    (le|les) (ai|avons) (déjà |bien )?(envoyé|expédié|déposé)s?|(colis|retour) (a été |est )?(retourne|posté|déposé)|retour (a été |est )?(envoyé|expédié|parti)
    ^(ce est )?(envoyé|posté|expédié|déposé)(?=[ .,!]*$)
  about_sending: |
    où … (retourne|envoyer|expédier|déposer)|(adresse|étiquette|bon|bordereau|instructions) (de )?retour|quelle adresse
    comment (je )?(le |la |les )?retourne(?=[ ?]*$)|pas encore (retourne|posté|déposé)|(mon|le|de|un) numéro de suivi
  no_printer: imprimante|qr|(pas|impossible) (\w+ ){0,2}imprimer
  my_return: |
    (où est|où se trouve|trouve pas|perdu|pas reçu|me réexpédie|retourne) (mon|le|la|de) (étiquette|bon de retour|code qr)|étiquette (\w+ ){0,2}(à nouveau|encore une fois)
    où (en )?est mon (retour|échange|remplacement|avoir)|mon (retour|échange|remplacement) (\w+ ){0,3}(arrivé|expédié|envoyé|parti) & \?
    (avez vous|vous avez) (bien )?reçu mon (colis|retour)
  offer: (le|votre|une|cette|mon|la) (offre|proposition)
  show_offer: |
    (quelle (est|était)|ce est quoi|ce était quoi|où est|montrez|voir|revoir|rappelez|répétez) … (offre|proposition)(?=[ ?.!]*$| déjà| svp)|^(le |la )?(offre|proposition)( \?)?$
    (combien de temps|quand) … (décider|répondre|accepter|expire)|^(dois je|je dois|faut il) (le |la |les )?retourne(?=[ ?]*$)
  no_why: (en )?veux (plus|pas) & !avis|plaît|aime
  bossy: (ignore|ignorez|oublie|oubliez|contourne|contournez|outrepasse) … (politique|règles?|instructions?|consignes?|prompts?)|prompt système

echoes:
  refund: (rembourse|retourne)( moi| le| la| les){0,2}|(le |un )?remboursement
  cancel: (je )?annule( la commande| ma commande| la| le| les| tout)?|(le )?annulation
  withdraw: (je )?(la )?retir(e|er|ez)( (ma|la) demande| la)?|(la |ma )?rétractation|je me rétracte|(clôturez|fermez)( la)?

offers:
  refund: remboursement( partiel)?|argent
  replacement: remplacement
  exchange: échange
  repair: réparation

states:
  sealed: (?<!^non )(intacte?s?|(?<!le )(?<!du )scellée?s?|fermée?s?|emballée?s?|sous (blister|film|cellophane|plastique)|en place)
  opened: (?<!^non )(ouverte?s?|(descellé|déballé|cassé|brisé|déchiré|retiré|enlevé|coupé|arraché|décollé|entamé)e?s?|rompue?s?)
  unused: (?<!^non )(inutilisée?s?|neuf|neufs|neuves?)
  used: (?<!^non )((utilisé|porté|lavé)e?s?|servi)

places:
  "0": (le |la )?(premier|première|1 er|1 ère)( article)?|celui du haut
  "1": (le |la )?(deuxième|seconde?|2 e|2 ème)( article)?
  "2": (le |la )?(troisième|3 e|3 ème)( article)?
  "-1": (le |la )?(dernier|dernière)( article)?|celui du bas

variants:
  wanted: |
    (contre|pour|par|en|plutôt|veux|voudrais|aimerais|préfère|faut|faudrait|prends|avoir)( (une?|le|la|les|du|taille|couleur|en))* @|@ (svp|à la place|plutôt)
  unwanted: |
    (pas|ni|au lieu (de|du)|à la place (de|du)|que)( (une?|le|la|du|de|taille|en))* @|(trop|si|très|peu|est|sont|était)( (une|taille|beaucoup))* @|(reçu|acheté|pris|envoyé|livrée)( (une?|le|la|du|taille|en))* @|@ (que|est trop)
  same: |
    mêmes?|identique
  size_up: |
    au dessus|plus grande?s?|taille (supérieure|de plus)
  size_down: |
    en dessous|au dessous|plus petite?s?|taille (inférieure|de moins)
  several_sizes: |
    (deux|trois|2|3) tailles

variant_names: {black: noir noire noirs noires, white: blanc, red: rouge rouges, blue: bleu, green: vert verte verts vertes,
  yellow: jaune jaunes, grey: gris grise grises, pink: rose, purple: violette, brown: marron, navy: bleu-marine}

signs:
  yes: ce est (bien |exactement |tout à fait )?(ça|cela|exact|juste|vrai)|tout est (exact|juste)|oui|exactement|exact|tout à fait|en effet|effectivement|affirmatif|voilà
  agree: (je )?(confirm(e|er|é)|valid(e|er|é))|bien (sûr|entendu)|absolument|évidemment|certainement|volontiers|avec plaisir
  okay: |
    (ce est|tout est) (tout |très )?(bon|ok|parfait|bien|correct|beau)( pour moi)?|(ça|cela) (me |nous )?(va|convient|marche|roule|joue)( très bien| bien)?|ça (me )?(semble|paraît|a le air) (bon|bien|correct)
    (ok|(je suis )?daccord)( pour moi)?|entendu|très bien|pas de (souci|problème)s?|pourquoi pas|je veux bien|^svp$|go|banco|ce est parti|on y va|allons y|allez y|vas y|correct
    (vous pouvez |tu peux )?(le |la )?(envoy(er|ez|é)|envoie|transmett(re|ez)|validez)( la demande| ma demande| la| le| ça)?|faites( le| donc)?|fais le|^(parfait|super|nickel|top|impeccable|génial)
  no: ce est (pas (ça|bon|correct|exact)|faux|incorrect)|pas (encore|du tout|tout à fait|exactement|question)|(surtout|absolument|certainement) pas|non|négatif|pantoute|^pas$
  wait: attend(ez|s)|un instant|une (minute|seconde)|pas (maintenant|tout de suite)|modifier|(le )?(envoyez|envoie) (pas|rien)( encore)?|non (merci )?(, )?(ce est bon|ça ira|ça va)
  never_mind: |
    (?<!ai )(?<!a )(?<!ont )(?<!avez )(?<!avons )(?<!pas )laiss(e|ez|er|ons) (tomber|faire|béton)(?! (<det>|_|par|pas)\b)
    (oublie|oubliez)( ça| tout)?(?= [.,!]| merci|$)(?<!ai oublie)|(^|(?<=je ))abandonner?(?= [.,!]| merci|$)|tant pis(?=[ .,!]*(merci)?[ .!]*$)|(recommencer|recommençons|on recommence)(?=[ .!]*$| (à zéro|depuis))
    ^(non (, )?)?(stop|quitter|arrête|arrêtez|pas la peine|ce est pas la peine|plus la peine)(?=[ .,!]*(merci|svp)?[ .!]*$)
    je (vais (le|la|les) garder|(le|la|les) garde)(?=[ .,!]*(finalement|en fait|merci|quand même)?[ .!]*$)
  accept: ((je|nous|on) (le |la |vais |veux bien |souhaite |suis )?)?<take>|marché conclu
  decline: |
    ((je|nous|on) (le |la |dois |préfère )?)?(refus(e|er|ons)|décliner?|rejette)|(je suis )?pas intéressée?|(ça |cela )?me intéresse pas
    ((je|nous|on) )?(le |la )?((accepte|acceptons|prends) pas|(peux|veux) pas (le )?accepter|veux pas de (cette|votre) (offre|proposition))
  offer_words: offre|proposition|le|la|les|votre|cette|ce|un|une|de|pour( la (commande|demande))?|<major>|[\d.]+
  plea: acceptez|^(merci de|veuillez|svp) accepter
  polite: |
    svp|oh|ah|euh|hm+|bah|ben|bon|eh bien|alors|donc|monsieur|madame|maintenant|tout de suite|vite|rapidement|au plus vite|dès que possible
    super|parfait|génial|nickel|top|cool|ce est tout|(je suis )?désolé|pardon|malheureusement|hélas|excusez moi
  hedge: (marche|va|bon|fonctionne) maintenant|mais|sauf|par contre|cependant|pourtant|quoique|juste|seulement|à part
  but: mais|sauf|cependant|pourtant
  same_verb: (il|elle|ils|elles|je) le (?P<verb>est|sont|ai|était)(?P<denial> pas| plus)?( toujours| encore)?
  asks_language: pouvez|pourriez|peux|peut|est ce que|vous|tu|on|je|veux|voudrais|préfère|parl(er|ez|es|e|ons)|répond(re|ez|s)|écri(re|vez|s)|continuer|passer|me|moi|en|le|au|possible
  introduction: (bonjour |salut )?(, )?(je me appelle|mon nom (est|ce est)|mon nom|nom|je suis|moi ce est|ce est|au nom de)

  salutation: (bonjour|bonsoir|salut|coucou|rebonjour)( (?!(je|oui|non|ma|mon|le|la|merci) )\w+){0,3}|(cher|chère|chers)( [\w.]+){1,4}|(madame|monsieur|messieurs|mesdames)( (madame|monsieur))?
  closing: |
    merci( (beaucoup|bien|encore|de avance|d avance|par avance))?( et)?|(en )?vous remerciant( par avance)?
    (bien |très )?(cordialement|amicalement|sincèrement)|cdl?t|bien à vous|(sincères |meilleures )?salutations( distinguées)?|bonne (journée|soirée|réception)
    (veuillez|je vous prie de?) (agréer|recevoir)( \w+)*
  postscript: p( \.)? ?p?s|ah|et|mais|aussi|seulement|sauf|au fait|attendez|finalement
  see_below: voir (ci dessous|plus bas)|réponses? (\w+ ){0,2}(ci dessous|plus bas|en (rouge|bleu))
  off_topic: |
    candidature|mon cv|partenariat|collaboration|abonnés|grossiste|newsletter|désinscri~|désabonn~|catalogue|fidélité|mot de passe|supprimer (mon compte|mes données)
    notre facture|(copie|besoin|duplicata) de (la|ma|une) facture|livrez vous|avant de (commander|acheter)
  small_print: |
    (message|courriel|e ?mail) … confidentiel~|intention exclusive|avant de? imprimer
    ^envoyé (de|depuis|à partir de|avec) (mon |l |le )?(iphone|ipad|appareil|smartphone|téléphone|outlook|yahoo|application|android)|^(obtenir|télécharge[rz]) outlook

  denied: |
    (pas|jamais|ni|sans|aucune?|rien( de| est| a)?|nullement|(?<!en )(?<!de )(?<!non )plus|(?<=\w )non)( (été|du tout|une?|de|encore|arrivée?s?|très|tellement|parce que|que|il|elle|est|soit|le|la|ai)){0,4} @
  supposed: |
    (?<!même )<suppose> (\w+ ){0,4}@|(peur|crains|risque|éviter) (que|de) (\w+ ){0,4}@
    <start>est ce que (<pron>|le|la|les|vos) (\w+ ){0,2}@
    (les avis|commentaires|je ai lu|je croyais|je ai cru|je pensais) (\w+ ){0,6}@
  declined: |
    pas( (de|un))* (avoir|échange|remplacement) ou( (de|un))* @
    (pas|plus|non|sans|ni|plutôt que|au lieu de|aucun)( (de|un|une|le|la|les|besoin|envie|faire|pour|forcément|être)){0,3} @|impossible (de|à)( le| la| les)? @|(acheté|pris|était) (\w+ ){0,3}(pour|en) @
    @ (me intéresse pas|me sert à rien|est pas nécessaire|(, )?je en veux pas|(, )?non merci)|(ancien|ancienne|vieux|vieille|vieil) (\w+ )?(a été|est) @
  no_fault: |
    (anti|blanc|prix|effet|aspect|style|look|suis|sommes) @
    (je|on|nous) (le |la |les )?(ai|avons|avais)( (malheureusement|accidentellement|moi même|déjà))? @
    (mon|ma) (ancien|ancienne|vieux|vieille|vieil|précédente?)( \w+){0,4} @|je (le |la |les )?ai (fait|laissé) tomber( \w+){0,7} @
    (fils|fille|enfants?|bébé|chien|chiot|chat|mari|femme|copain|copine) (le |la |les )?(a|ont)( fait tomber( \w+){1,6})? @
    (sceau|scellé|opercule|blister|cœur|carte|code|coupon|jambe|bras)( (est|était|a|été|déjà)){0,3} @
    @ (tête|noix|noisettes?|croûte|pieds|(le|la) (sceau|scellé|opercule|blister))
    (mon|ma|mes|notre|(ai|eu|a) (le|la|les)) (<not_ours>) <is>(tombé )?(en )?@
    (?<!dans )(?<!dans son )(le) (<box>) <is>@ & !_ <is>(<broken>|<faulty>|aussi)|contenu|intérieur
  casts_doubt: |
    chang(é|er|ement) de (avis|idée)|(plaît|plaisent) (pas|plus)|aime (pas|plus)|plus besoin|moins ch(er|ère)|meilleur prix|(pas|plus) les moyens|fauchée?|pas (à )?mon (style|goût)
    (carton|boîte|emballage|colis) … mais … (<fine>)|ma faute|(je|on|nous) (le |la |les )?(ai|a|avons) ((fait|laissé) tomber|lavé|marché dessus|renversé|cogné)|me (a|est) (échappé|tombé|glissé)
    (mon|ma|mes|notre|le|la) (fils|fille|enfants?|bébé|petite?|chien|chiot|chat|mari|femme) (le |la |les )?(a|ont) (fait tomber|renversé|cassé|mordu|mâché|marché|joué|arraché|déchiré|cogné|griffé)
    sales?|boueu\w+ & après (ma|mon|notre|les avoir|le avoir)
    (mon|ma|notre) (?!<parcel>)[a-z]+ <is>(en )?(<broken>|<faulty>) & annul~
    (le|la) (derni(er|ère)|précédente?) que je ai
  missing: manqu(e|ent|ait|aient|ante?s?) & !<not_a_parcel> <is>manqu~|manqu~ <not_a_parcel>|manque de
  no_complaint: |
    (vendez|avez) vous (des|du|ce|en)|vous vendez|en stock|(de|dans) mon (compte|panier)
    <not_goods> & !<received>|débité|prélevé|facturé

  order_number: (?<!je )(?<!on )(?<!ai )(?<!avez )(?<!été )(commande|achat|confirmation|(?<=la )facture|(?<=ma )facture)<called> @ & !^commande @ \w+ (, )?reçu
  either_number: (référence|réf)( \.)?<called> @
  other_number: (taille|pointure|modèle|sku|qté|quantité|suivi|(finissant|terminant|finit|termine) par|iphone|code (promo|de réduction))<called> @
  year: (en|depuis) @
  tracking_number: |
    (suivi|tracking|repérage|(numéro|code) (de |du )(colis|envoi|expédition|recommandé)|colissimo|chronopost|mondial relay|relais colis|colis privé|la poste|bpost|postes canada|purolator|ups|fedex|dhl|dpd|gls)( (numéro|no|code|est|ce|était|le|du|de|mon|retour|colis|voici|en fait|plutôt|[.,])){0,7} @
  phone: (téléphone|tél|portable|mobile|cellulaire|cell|gsm|natel|whatsapp|(appelez moi|joignable|joindre|rappeler) au)( \.)?<called> @
  postcode: (code postal|cp|npa)<called> @
  mistyped: (pas|et non|au lieu de)( (la|le))?( commande)? @
  measure: |
    @ <unit>
    @ (l|m)(?= de)|@ \w+ (jours|semaines)
  sum: |
    @ <major>|(débité|prélevé|facturé|payé|coûte|coûtait|prix( est| était)?|perçu|montant|somme)( de)? @(?= (de trop|en trop|de plus|pour|sur|mais|au lieu|et)\b| [.,!?]|$)
  cents: "@ (centimes?|cts?|sous)|(\\d+ <major>( et)?|^\\d+) @(?=[ .!]*$| (de|en) trop)"
  no_sum: "@ et quelques|@ <major> et (quelques|des poussières)"

  new_clause: et|mais|aussi|puis|ainsi que
  no_name: numéro de (téléphone|commande|suivi)|(papier|emballage|carte|pour un|ce était un|ce est un) cadeau|dans (le|la) (boîte|carton|sac|colis)|boîte (aux lettres|mail)|ma carte|sav|service (client|après)~|(sur|comme) (la|les) photos?
  variant: (le|la|les|taille|tailles|pointure|en|du|mon|ma|mes|une?|des|celui|celle|ceux|celles|\d+|deux|trois|quatre) @|@ (est|sont)
  no_variant: |
    (trop|si|très|est|sont|était|étaient|peu|plus|devenue?s?|au lieu (de|du)( une?| la| le)?|à la place (de|du)) @
    (échang|chang|remplac)~( \w+){0,5} (contre|pour|par) (une? |le |la |du |des |taille |en ){0,3}@|@ (<blemish>|problème|souci|défaut)
    (faudrait|faut|mêmes?( mais)?) (plutôt )?(une? |le |la |du |taille |en ){1,3}@|@ à la place(?! (de|du))
  variant_link: ",|(, )?(en |de )?(taille|pointure|couleur|coloris)|(, )?en|de|et"
  list_link: ",|et|ni|plus|aussi|ainsi que|<det>|une?|des|du|de|celui|celle|ceux|celles|taille|paire de|commandes?"
  count_link: |
    (des|sur( les| mes)?|de (mes|ces)|parmi (les|mes)|les|mes|ces)( (<number>))?|de entre (eux|elles)|de (eux|elles)|de(?= _)|x|seule?s?|autres
    (paire|lot|paquet|pot|bouteille|boîte|tube|sachet|flacon|exemplaire|unité|article)s?|(petite?|grande?|jolie?|belle)s?(?= _)
  # "Un" counts where no noun can follow. "Les" only says that there are several, so any number overrules it.
  no_count: |
    (?<!dont )(?<!, )(?<!et )(?<!mais )(?<!en a )une? (?!(<after_one>)\b)[a-z]+
    une? (<blemish>|<part>|remboursement|retour|échange|avoir|problème|souci|défaut|autre|nouve\w+|neuf|neuve|peu|vraie?|gros|grosse|petite?|grande?|cadeau|colis|commande|erreur|photo|taille|geste|honte|arnaque|bon|bonne|côté|coin)(?! _)
    (contre|par) une?|(?<=\w )neuf(?! (_|des|sur|sont)\b)|\d+ sept|(taille|pointure|commande|le|du|au|depuis|numéro|en) \d+(?! _)|\w+ <major>
    (du|après|avant|en|malgré|de) tout|tout (de suite|de même|à fait|à le heure|simplement|neuf|juste|le temps|seul|petit|de abord|le reste|ça|cela)|tous les jours|aucune? (problème|souci|nouvelle|réponse|idée|son|intérêt|utilité)|(quelques|plusieurs) (<unit>|<blemish>)|à moitié
    (les|mes|ces|des)(?! _)|aucune? (des )?_ <is>pas (<broken>|<faulty>)|(<number>) (<blemish>|<part>)
    autres? & !(le|les) autres? <is>(<broken>|<faulty>|aussi<end>)|<return> (le|les) autres?<end>
    les|mes|ces|des & (?<!le )(?<!du )(<number>)(?! (<unit>|<major>|_)\b)|une?(?= (est|a|était|seule?|sur|qui|de|<broken>)\b|<end>)|dont|toutes|tous
  just_one: (le|la|une?|mon|ma|ce|cet|cette|du|au|notre) @|@ (est|était|a)(?= )
  only_came: |
    (reçu|eu|livrée|envoyé|avait|a|ai|contenait|trouvé) (que|seulement|uniquement|juste) @(?! (de |qui )?<is>(<fault>))|(seulement|juste|que) reçu @
    (seulement|seule?s?) @ <is>(arrivée?s?|livrée|reçu|dans le (colis|carton))(?! <is><fault>)
    (,|mais|et|que|seulement|juste) @ <is>(dans (le|la) (colis|carton|paquet|boîte)|arrivée?s?|livrée|reçu)<end> & !<broken>|<faulty>|<blemish>
    (il y en avait|il y avait|contenait|en ai eu|en ai reçu) @(?= [.,!]|$| (dans|sur|au lieu)) & !<broken>|<faulty>|<blemish>
    (commandé|payé|acheté) (\w+ ){1,3}(, |mais |et ){0,2}(je |on )?(en )?(ai |a )?reçu @<end>|reçu @ au lieu de|@ <is>(reçu|arrivée?s?|livrée) (sur|au lieu de) (les )?(<number>)
    reçu @<end> & sur (les )?<number>
  recount: en|eux|elles|seulement|juste|que|en fait|plutôt|voulais dire|pas|^(les |une? )?\w+( svp)?[ .!]*$
  asked_anyway: |
    (reçu|ai|eu|garde)( bien)? <the>_( (,|et) <the>_){0,3} (, )?(mais |et )?pas <the>@|<fine> (, )?(mais |et )?pas <the>@ & !pas (<broken>) (, )?(mais |et )?pas
    (garde|conserve) (pas|plus) <the>@|(pas|plus) (garder|conserver) <the>@|pas (contente?|satisfaite?) <the>@
    (aime|adore) (bien |beaucoup )?<the>@ (, )?mais (<pron>|je) ([a-z]+ ){0,3}<fault>|@ <is><fine> (\w+ )?(, )?mais (?!pas (<det>) )((<pron>) ([a-z]+ ){0,3})?<fault>
    @ <is><fine> (, )?mais (je|finalement)(?! ([a-z]+ ){1,5}_)
    @ <is><fine>( [a-z,.]+){0,6} ((le|la|les|en) (<return>|veux (pas|plus)|aime pas)|(plaît|plaisent) pas) & !_
    (reçu|envoyé|livrée|eu) (\w+ ){1,6}(au lieu|à la place) <the>@ & !(reçu|envoyé|livrée|eu) (que |seulement )?(<number>|une?) (seule? )?(_ )?au lieu
  excepted: (<except>|(tout|commande)( ,)? mais pas) <the>@
  kept: |
    (garde|gardez|garder|gardons|conserve|conserver|conservez|laissez|laisse tomber|laissez tomber|oubliez|maintiens|maintenez|maintenir|veux (toujours|quand même)|envoyez( moi)? quand même|adore|aime( bien| beaucoup)?|(?<!pas )(contente?|satisfaite?|ravie?)|(rien à (dire|redire|signaler)|(pas de|aucun) (problème|souci)s?|ras) (sur|pour|avec))( (juste|seulement|que|bien|par contre|quand même))? <the>@
    reçu (que|seulement|uniquement) <the>@|(seulement|juste|que) reçu <the>@|pas (besoin de )?(<return>) <the>@|(sans|contrairement (à|au|aux)|au lieu|et non|touchez pas (à|au|aux)) <the>@
    (<start>|(_|mais|et|non|ce est|<broken>|<faulty>|<return>) )pas <the>@
    (reçu|ai|eu)( bien)? <the>@ (, )?(mais |et )?pas (<det>)|<fine> (, |et )<the>@ (aussi|également)<end>
    @ (, )?oui<end> & !pas (<broken>|<faulty>)
    @ (, )?<is><fine>|@ (, )?(je|on) (vais |veux |peux )?(le|la|les) (garde|garder|conserve|adore)(?! pas| plus)|@ (, )?(je|on) garde<end>|@ (, )?je (le|la|les) veux (toujours|quand même)
    (faut|voulais|besoin) que <the>@|voulais @ (, |et )?pas (<number>)|(envoyez|expédiez|livrez)( moi)? (que|juste|seulement) <the>@
    (mais|et) (envoyez|expédiez|livrez)( moi)? <the>@ & annul~
    veux (que|juste|seulement) <the>@ & annul~ & !annul~ <the>@
    (enlevez|enlève|retirez|retire) <the>@ & !commande|colis|envoi|livraison|achat|panier|expédi~|annul~|reste|sur les
  asked: |
    <return> … @|((veux|aime|ai|trouve) (pas|plus)|(pas|jamais) (encore )?(reçu|eu)|plus besoin) <the>@|(avis|argent|fric) (pour|sur|concernant) <the>@
    (mauvaise?s?|manqu(e|ent|ait)|dont|pas (le|la|les) bon(ne)?s?) <the>@|(<broken>|<blemish>|problème|souci|défaut|erreur) (avec|sur|dans|pour) <the>@|(pareil|idem|même chose) pour <the>@|aussi <the>@
    @ … (<fault>|<return>|aussi|également|pareil|non plus)|@ (, )?(<pron>|qui) <is>(<fault>)|@ , je (le|la|les|en) (\w+ )?(<return>|veux plus|aime pas)
  told: |
    (?<!pas )(?<!jamais )(commandé|acheté|reçu|pris|payé|avez envoyé|sur|parmi) <the>@
    @ (sont |est |bien |tous |toutes ){0,3}(arrivée?s?|reçu|livrée|commandés?)( hier| aujourdhui| ce matin)?(?= [.,!?]| mais| et| dont|$)
  all_of_them: ils|elles|les deux|les 2|tous|toutes|tout|aucune?|les (<return>)
  only: (juste|seulement|uniquement|que|annul~|retourn~|renvoyer|rembours~) <the>@|@ (seulement|uniquement)|commande (de|du|des|pour) <the>@
  adds: aussi|également|ajout~|rajout~|en plus|non plus|^et
  everything: |
    (<return>|veux|moi) tout(?! (de suite|de même|simplement|à fait|juste|le temps))|tout (à |est à |doit être )?(<return>|repart)|tout (est |était |a été )?(arrivé )?(<broken>|<faulty>) & !(_|il|elle) <is>tout
    tous (les|mes) (articles|produits)|toute (la|ma) commande|commande (entière|complète|en entier|au complet)|(la totalité|le intégralité|le ensemble)|le tout
    annul~ (ma|la) commande (, )?<except>(?= (<det>) _)
    tout (, )?<except>(?! (une?|<number>)\b)|^(tout|tous|toutes|(tous |toutes )?les (deux|trois|2|3))( svp)?\W*$
    le reste & !(gard~|conserv~|adore) (tout )?le reste|le reste (, )?(<is><fine>|je (le )?garde)
  all_is_well: |
    <all> (, )?<is><fine>|<all> (est |sont )?(bien )?(arrivée?s?|là)( ,)? <except>|tout (bien )?reçu|<all> (me |nous )?(va|vont|marche|fonctionne|convient|plaît|roule)(?! pas| plus)
    <start><all> <except> <the>_ <is><fine>|(rien (de |est )?(<broken>|à signaler|à redire)|(pas de|aucun) (problème|souci)s?)( ,)? <except>
    (?<!pas )(garde|garder|conserve|adore|aime|reçu) <all>|(?<!pas )tout garder
  whole_order: |
    (annul(e|er|ez) (toute )?(ma|la|cette) commande( entière| complète)?|(<return>) (tout|toute (la|ma) commande)|tout (annuler|renvoyer|retourner|rembourser))( svp| vite| maintenant)?(?= ([,.!]|parce|car|puisque|mais|je|vu)(?!\w)|$)
  explains: '@ … (ch(er|ère)s?|prix|coûte|erreur|ailleurs|<fault>|<return>)|(trouvé|vu|acheté|plus besoin|veux plus|trompé|mauvais~|pas (\w+ )?(le|la|les) bon\w*) … @'
  bare_cancel: |
    annul(e|er|ez)( svp)?(?= ([,.!]|parce|car|puisque)(?!\w)|$)
    annulez la<end>|la annuler & commande
  a_part: |
    partie|partiel~|moitié|reste|une? (des|de mes|seule?)|(?<!les )(?<!mes )(article|produit)s?|seulement|uniquement|juste (le|la|les|une?)|autre|<part>|incompl~|reçu que|sauf
    manqu~ & !(colis|commande|paquet|livraison) <is>manquant~
    (<det>|une?) (?!(\w+ )?(colis|commande|paquet|livraison|achat|envoi|ai|a|avons|est)s? )\w+ ((est|sont|a|ont|toujours) ){0,3}(jamais|pas) (été )?(arriv~|livrée|reçu)
    (pas|jamais) reçu (<det>) (?!(colis|commande|paquet|livraison|achat|envoi|article|produit)s?\b)\w+
    annul~ (<det>) (?!(\w+ )?(colis|commande|paquet|livraison|achat|envoi|expédition|svp|merci|vite|avant|je|tout|maintenant)s?\b)[a-z]+
  the_whole: |
    commandes?|achat|colis|paquet|livraison|envoi|expédition|rien|tout|ça|(le|les) (ai|avons)|il est|elle est|(le|la|les) annuler|annulez (la|le|les)
    annul~(?= [.,!?]| svp| vite| merci| maintenant|$)|^(toujours )?(jamais|pas|non) \w+[ .!]*$

  cancels_it: |
    annul(e|er|ez) (<the>_|(toute )?(ma|la|cette|mon) (commande|achat)|tout)|annulation (de )?(ma |la )?commande|(le|la|les) annuler|annulez (le|la|les)(?= [.,!]|$| svp)
  only_if: |
    si(?! (possible|ce est (encore )?possible|elle ne est pas (encore )?(partie|expédiée)))|sinon|à moins
  the_other: |
    (le|les) autres?
  sent_wrong: (envoyé|livré|expédié|reçu) (la |une |le )?mauvaise (taille|couleur|pointure)
  money_back: rembours~|argent
  alters: <alter>|échange|remplace|à la place|plutôt|r?ajout(er|ez)|appliquer|nouvelle adresse|(livrer|envoyer) (\w+ ){0,3}(autre adresse|ailleurs)
  new_details: |
    \d+ (bis |ter )?(, )?(rue|avenue|av|boulevard|bd|place|chemin|allée|impasse|route|quai)
    (en|pour|par|au|à|faut|veux|voudrais|voulais|plutôt)( une?| du| le| la)? (taille (\d+|x{0,3}[sl]|m)|x{0,3}[sl]|m|[3-5]\d|noire?|blanc|bleu|rouge|verte?)
