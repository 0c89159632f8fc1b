# How Spanish is read. en/phrases.yaml explains each entry; the comments here are only about Spanish.

spelling:
  marks:
    "¿([^?¿]{1,200})$": \1 ?
    "(?<=\\w) ?[¿¡]": " , "
    # Accents are about to be dropped, so what they tell is kept in another way. "Sí" is never "if".
    "(?<=\\w )(?<!que )sí (que )?(?=(est[aá]n?|es|son|lleg\\w+|vin\\w+|func\\w+|tiene|me|l[oa]s?|quiero)\\b)": ""
    "\\bsí (?=\\w)": "sí , "
    "\\b(cancel|anul)é\\b|(?<=\\bya )(cancel|anul)e\\b": he \1\2ado
    "\\b(envi|mand)é\\b": he \1ado
    "\\b(x|por|po|x ?) ?(fa|fis|fi|fas|fav|favor|fabor|favr)\\b": por favor
    "\\bpor ?qué\\b": por qué
    "\\b(mi|la|esa) (plata|guita)\\b|\\b(mi) (lana|pasta)\\b": \1\3 dinero
    "\\bd(?= [a-z]{2})": de
    "\\bc\\. ?p\\b\\.?": cp
    "\\bs/\\.? ?(?=\\d)": "soles "
    "\\b(no|me|se|le|te|l[oa]s?) a(n?) (?=\\w+[ai]do\\b)": "\\1 ha\\2 "
    "&": " y "
  slang:
    que: q ke qe
    porque: xq pq xk pk porq xque porke
    por favor: pf xfv porfavor porfa plis
    para: pa
    pero: xo pro
    también: tb tmb tbn tambn
    gracias: grax grs grcs gracia grasias graciass
    quiero: kiero qiero quero kero qro quier
    quisiera: kisiera quiciera
    necesito: nesecito nesesito nececito ocupo
    dónde: dnd dnde onde
    cuándo: cdo cndo qndo kuando cuand
    bien: bn
    nada: nda
    todo: tdo
    está: sta ta
    estoy: toy
    hola: ola holi holaa wenas
    hacer: aser acer haser
    hablar: ablar
    llegó: yego llgo
    llega: yega
    llegado: yegado llegao
    pedido: pedio pdido
    reembolso: rembolso reenbolso renbolso reembolzo rembolzo
    devolución: devolusion debolucion debolusion devol
    devolver: debolver devolber
    cancelar: canselar
    número: num nro nmro
    usted: ud vd
    ustedes: uds
    sí: sip sep sipi simón sisi
    "no": nop nel
    ok: okey oki okis oka okay
    vale: valee
  common: >-
    resto a acá adiós ahí ahora al algo alguien algún alguna alguno allí antes año años aquí así aun aunque ayer ayuda bien buen
    buena buenas bueno buenos cada casi claro como con correo cosa cosas cual cuales cuando cuanta cuantas cuanto cuantos
    dale de debe debo del desde después día días dice donde e el ella ellas ello ellos en entonces entre era eran es esa esas
    ese eso esos esta estaba estaban están estar estas este esto estos estoy favor fue fueron gracias gustaría ha haber había hace hacer
    hago han hasta hay he hecho hemos hice hola hoy igual la las le les listo lo los luego mal marca más me mejor menos mes meses mi
    mía mío mis misma mismo mucha muchas mucho muy nada nadie necesito ni ningún ninguna ninguno no noches nos nuestro nunca o ok otra
    otras otro otros para pero poco podría por porque puede pueden puedes puedo pues que quería quien quiero quisiera saber saludos se sea
    según semana semanas señor señora ser si sido sigo sigue sin sobre sola solamente solo son soy su sus tal también tampoco tan tardes te
    tenía tengo tiene tienen toda todas todavía todo todos tu tus un una unas uno unos usted ustedes va vale veces vez voy y ya yo
    correcto excelente perfecto pésimo servicio
  keywords: >-
    reembolso reembolsos reembolsar reembolsen reembolsado reembolsan reembolsable reembolsarme reembolsenme reintegro devolución devoluciones
    devolver devolverlo devolverla devolverlos devolverlas devolverme devuelvo devuelvan devuelven devuelve devuelvanme devuelveme devuelto devolví devolvieron
    regresar regresarlo regresarla cancelar cancela cancele cancelen cancelado cancelada cancelación cancelarlo cancelarla cancelalo cancelala cancelelo cancelenlo
    anular anula anulen anulado anulación anularlo anularla anulalo anulala anulenlo cambiar cambio cambios cambiarlo cambiarla cambiarlos cambiarlas
    reemplazo sustitución reparación política garantía condiciones plazo estado cuenta tarjeta pendiente esperando solicitud solicité reclamación reclamo
    recibir recibí recibido llegar llega llegó llegado llegaron llegará entrega entregado paquete seguimiento rastreo rastrear envío envíos enviado
    enviar enviaron envíalo envíala envíelo envíela envíenlo enviarla enviarlo mandaron mándalo mándala pedido pedidos pedí orden compra compré producto productos
    artículo artículos dinero importe pago pagué humano agente persona operador asesor encargado supervisor atención cliente hablar contactar
    roto rota rotos rotas rompió dañado dañada dañados dañadas rayado quebrado estropeado defectuoso defectuosa funciona funcionan enciende sirve
    equivocado equivocada equivoqué incorrecto diferente descripción falta faltan cobrado cobraron cobro duplicado opinión arrepentí error
    desistir desisto desistimiento retracto retractarme arrepentimiento revocación revocar contrato retirar retírala rechazado confirmo confirmar
    acepto aceptar rechazo oferta quedo queda quedan excepto talla pequeño pequeña grande gusta tarde tarda número teléfono dirección español
    envían operadora incorrecta incorrectas adelante acuerdo olvídelo olvídalo déjalo novedades ambos ambas dos tres cuatro cinco
  counts: {un: "1", una: "1", uno: "1", ambos: "2", ambas: "2", ningún: "0", ninguno: "0", ninguna: "0", todos: all, todas: all, cada: all,
           algunos: some, algunas: some, alguno: some, alguna: some, varios: some, varias: some, mitad: some, mayoría: some,
           unos: some, unas: some, otra: "1", otro: "1"}
  # The stemmer cuts some singulars shorter than their plurals, so those are given both ways.
  other_names: {s: pequeña chica, m: mediana, l: grande, camiseta: playera remera polera franela tee,
                champú: shampoo champús, balón: pelota, oso: osito, memoria: pendrive, falda: pollera skirt,
                calcetines: medias socks, nevera: refrigerador heladera, vaqueros: jeans tejanos, jeans: vaqueros,
                zapatillas: tenis deportivas championes, tenis: zapatillas,
                chaqueta: chamarra campera casaca cazadora jacket, gafas: lentes anteojos,
                auriculares: audífonos cascos, audífonos: auriculares, bombilla: foco ampolleta, taza: tacita pocillo,
                portátil: laptop notebook, móvil: celular, celular: móvil, bolso: cartera,
                sudadera: buzo polerón hoodie, alfombra: tapete, sartén: sartenes, sartenes: sartén, collar: collares,
                collares: collar, suéter: suéteres, suéteres: suéter, jersey: jerséis sweater jumper, luz: luces,
                luces: luz, lápiz: lápices, lápices: lápiz, altavoz: altavoces parlante bocina, altavoces: altavoz,
                vestido: dress, camisa: shirt, blusa: blouse, abrigo: coat, rebeca: cardigan,                 bufanda: scarf, botas: boots, bañador: swimsuit, pijama: pajama pajamas,
                pantalón: pantalones chinos trousers pants, gorro: beanie hat, negro: black, blanco: white,
                azul: blue navy, verde: green olive, rojo: red, gris: grey gray, amarillo: yellow}
  plural: "[aeo]s$"
  head: first

synonyms:
  "(maldit[oa]s?|put[oa]s?|pinches?|dichos[oa]s?|realmente|simplemente|literalmente) ": ""
  # In much of Latin America, "cancelar" is also "to pay".
  "he cancelado(?=<as_payment>)|ya (esta|fue) cancelado(?=<as_payment>)": he pagado
  "cancel\\w+(?=<as_payment>)": pagar
  "(?:he|esta) cancelado(?=(?: [\\w,]+){0,8} (?:cuando (?:me )?(?:lo |la )?(?:llega|envian|despachan|entregan)\\w*|no (?:me )?(?:ha )?(?:llega|llego|llegado))(?! (?:el |mi |la )?(?:dinero|reembolso|devolucion)))": he pagado
  "reintegros?|(devolucion|retorno|regreso|reembolso) (total |integra |completa )?(de mi|del|de) (dinero|importe|monto|pago)": reembolso
  "(dinero|plata|importe) (de (vuelta|regreso)|devuelta)|de (vuelta|regreso) (el|mi) dinero": reembolso
  "(devuelto|regresado|reintegrado) (todavia |aun )?<the_money>|reintegrado": reembolsado
  "(devolvieron|regresaron|reintegraron) <the_money>": han reembolsado
  "(devuelven|devolveis|devuelves|regresan|reintegran|devolver[aei]+[ns]?|devolverian|regresaran|se devuelve) <the_money>": reembolsan
  "(devuelvan?|devolvais|devuelvas|regresen|reintegren|(devuelv|regres)[ae]n?me|devolvedme|devolveme) <the_money>": reembolsen
  "(devolver|regresar|reintegrar)(me)? <the_money>|recuperar <the_money>": reembolsar
  "(?:regresar|retornar)(l[oa]s?)?(?! al? )": devolver\1
  "(enviar|mandar)(l[oa]s?)? de (vuelta|regreso)": devolver
  "(he|ha) (enviado|mandado) de (vuelta|regreso)": he devuelto
  "(?<!me )(dar|den|da)(l[oa]s?)? de baja(?! (de|del|en) )|echar (para )?atras(?= <det> )": cancelar

words:
  end: (?= [.,!?]|$)
  start: ^|(?<=[.,!?] )
  det: el|la|los|las|mi|mis|un|una|unos|unas|este|esta|estos|estas|ese|esa|esos|esas|nuestr[oa]s?
  the: ((<det>|del|al|de|talla|tod[oa]s|amb[oa]s|otr[oa]s?|(par|frasco|bote|juego|pack) de) ){0,4}
  it: l[oa]s?
  clitics: ((me|se|nos|le|les|l[oa]s?) ){0,2}
  has: ((ha|han|he|hemos|habeis|has|habia|habian) )?
  is: ((es|son|esta|estan|estaba|estaban|era|eran|ha|han|llego|llegaron|llegado|vino|vinieron|venia|venian|viene|vienen|venido|salio|salieron|salido|parece|parecen|me|se|tod[oa]s?|amb[oa]s|tambien|totalmente|completamente|muy|super|bastante|algo|un poco|medio|si|que) ){0,5}
  not: no|nunca|jamas|ni|tampoco
  the_money: (todo )?(el|mi|nuestro|su|la) (dinero|plata|importe|monto|pago)|lo (pagado|que pague)
  as_payment: |
    ( <det> \w+)? (con (<det> )?(tarjeta|credito|debito|paypal|yape|nequi|efectivo|transferencia|cheque|bizum)|(en|al) (efectivo|cuotas|contado|linea|dolares|soles|pesos|recibir\w*)|por (transferencia|adelantado|pse|paypal|yape|nequi)|contra ?entrega)\b(?<!pedido en linea)(?<!compra en linea)
    ( (el|la|mi|un|una)) (saldo|monto|valor|importe|factura|boleta|cuota|deuda|diferencia|total|flete)\b(?! del pedido$)|( \d+(\.\d+)?) (<major>)\b
  order: pedidos?|compras?|orden|ordenes|encargo
  parcel: pedidos?|paquetes?|envio|compra|orden|entrega|encomienda|productos?|articulos?|mercancia|cosas|caja|_
  thing: (articulo|producto|modelo|pedido|paquete|cosa|tipo|libro|tono|estilo|marca)s?|(color|sabor|version)(es)?|_
  part: (tapa|pieza|parte|tornillo|cable|boton|manual|asa|mango|pata|correa|pagina|mando|rueda|enchufe|adaptador|accesorio|cargador|tuerca)(s|es)?|tapon|instrucciones|control remoto
  broken: |
    (rot|dañad|quebrad|rajad|agrietad|abollad|rayad|arañad|golpead|aplastad|destrozad|rasgad|manchad|doblad|partid|astillad|descosid|deformad|derretid|mojad|reventad|estrellad|trizad|maltratad|deteriorad|desportillad|descascarillad|despostillad|picad|chafad|derramad|podrid|caducad|vencid|oxidad|suci|estropead|machucad|magullad|fisurad|cascad|arrancad|pinchad|ranci|marchit|mohos|desteñid|despintad|torcid|chuec|hundid|deshilachad|empapad|cuartead|combad)[oa]s?|echad[oa]s? a perder
    rompio|rompieron|quebro|quebraron|partio|rajo|derramo|(en|hech[oa]s?) (mil )?(pedazos|trozos|añicos|trizas|polvo)|en (mal|pesimo) estado|daños?
    (grieta|raja|rajadura|abolladura|arañazo|rasguño|agujero|mancha|rotura|golpe|hoyo|desperfecto|fisura|desgarro)s?|rayon(es)?|moho
    (abombad|mellad|alabead|raspad|agujeread)[oa]s?
  faulty: (defectuos|averiad|descompuest|fallad|malograd|fundid)[oa]s?|defectos?|fallan?|fallas|fallos?|fallando|gotean?|fugas?|parpadean?|pierden? (agua|aire|liquido)|se (calienta (mucho|demasiado)|sobrecalienta|recalienta|descompuso|averio|estropeo|malogro|fundio|daño|quemo|tambalea)
  small: (pequeñ|chic|chiquit|estrech|apretad|ajustad|just|cort|larg|anch|holgad|floj|suelt)[oa]s?|grandes?|enormes?|gigantes?
  fits: quedan?|quedo|quedaron|van?|vienen?|estan?|sientan?
  fault: |
    <broken>|<faulty>|(equivocad|incorrect|fals|perdid)[oa]s?|falt(a|an|o|aba|aban|aron)|(demasiado|muy|<fits>) (<small>|mal|fatal)|dej(o|aron) de|nunca
    no <clitics><has>(funcion~|sirven?|enciende|prende|carga|calienta|van?|lleg~|vin~|venian?|quedan?|valen?|caben?|entran?|gust~|quiero|necesito|es (lo|la|el|como)|cierra|convence)
  fine: |
    (?<!no )(bien(?! <broken>| <small>)|perfect[oa]s?|perfectamente|intact[oa]s?|genial(es)?|fenomenal|ok|(estupend|precios|enter|san|correct)[oa]s?|impecables?|(riquisim|buenisim|delicios|bonit|lind|hermos|divin)[oa]s?|excelentes?|en (buen|perfecto) estado|sin (problemas?|daños?))(?! (excepto|salvo|menos)\b)
    no (esta|estan|llego|llegaron|se|vino|vinieron) (<broken>|<faulty>)|no estan? (nada )?mal|no tienen? (nada|ningun \w+|problemas?)|(funcionan?|sirven?)( muy)?( bien| perfect~)?(?= [.,!?]| y| pero|$)
    (quedan?|van?|sientan?) (muy )?(bien|perfect~|genial)|encantan?|gustan?|quedan?(?= [.,!]|$)|salvo(?= [.,!]|$)|salvaron
  cancel: (cancel|anul)(ar|a|e|en|ad|o|as|es|ais|eis|an|arme|ame|eme|enme|acion)(l[oa]s?)?
  give_back: devolver(l[oa]s?|les|os)?|devuelvo|devolvemos|devolucion|regresar(l[oa]s?)?|regreso
  return: <give_back>|reembols~|<cancel>|cambiar~|cambio|cambien~|reemplaz~|sustitu~|devuelvan~
  either: devol~|devuelv~|reembols~|cambi(o|os|ar|arl[oa]s?|an)|cancel~|anul~
  owed: reembolsos?|dinero|devolucion|abono|importe|monto
  staff: (human[oa]|persona|agente|representante|encargad[oa]|gerente|responsable|emplead[oa]|ejecutiv[oa]|jef[ea]|dueñ[oa]|operari[oa])s?|(tele)?(operador|asesor|supervisor|vendedor|gestor)(a|es|as)?|ser humano
  desk: (atencion|servicio) (al|a|de) clientes?|soporte( tecnico)?|alguien|personal|equipo|superior
  reach: habl(ar|o|arle)|chatear|platicar|conversar|contact~|comuni(c|qu)~|conect~|pas(a|e|en|ar|ad|as|an)(me)?|pon(me|ga|gan|game|ganme|er|erme|es|edme)|transf[ie]+r~|deriv~
  may_i: puedo|podria|podre|se puede|se podria|es posible|podemos|pueden|tengo derecho|aceptan|admiten|hacen|me (<it> )?(reembolsan|devuelven|cambian)
  arrive: lleg~|recib~|aparec~|veo|ver|visto|reflej~|acredit~|abon(ad|ar|an)~|ingres~|deposit~|entr(a|o|ado)|cae|caido|tengo|hecho|hacen|hicieron|pagado|proces~
  colour: (roj|negr|blanc|amarill|morad|dorad|platead)[oa]s?|(verde|rosa|naranja|beige|lila|celeste|cafe)s?|(azul|gris|marron)(es)?
  # The subject may follow its verb, as in "pero no funciona la tetera".
  of_no_other: (?!( \w+){0,6} _)
  ordered: pedi|solicite|ordene|encargue|(he|habia) pedido
  brought: llego|llegaron|llegado|enviaron|mandaron|enviado|mandado|remitido|remitieron|recibi|recibido|vino|vinieron|trajeron|traido|entregaron|entregado|venia|venian
  received: (?<!no )(?<!no me )(?<!no ha )(?<!no me ha )(?<!no he )(?<!no lo he )(?<!nunca )(recibi|recibido|llego|llegado|llegaron|vino|abri|probe)
  not_goods: |
    codigos?( promocional| de \w+)?|cupon(es)?|contraseña|clave|usuario|sesion|web|pagina|sitio|app|aplicacion|enlace|link|buscador|carrito|internet|mi tarjeta|seguimiento|rastreo
  own_slip: me (he )?(equivoque|equivocado|confundi|confundido)|(pedi|compre|elegi|escogi|puse|añadi|agregue|marque|seleccione|he pedido) (mal|(<det> )?(\w+ )?(equivocad|incorrect)[oa]s?)
  not_a_parcel: (todavia |aun )?((<det>|ningun|ninguna) )?(reembolso|dinero|devolucion|abono|importe|codigo|correo|e ?mail|mail|enlace|link|confirmacion|factura|respuesta|llamada|mensaje|sms|notificacion|noticias|etiqueta|boletin)
  postage: (gastos?|costos?|costes?) (de|del) (envio|transporte)|envio|portes|flete
  other_kind: |
    otr[oa] (talla|talle|color|numero|tamaño|medida|modelo)|(talla|talle|numero|tamaño|medida|un[oa]s?) (mas|menos)( <small>)?(?! de)|(talla|talle|color|numero) (diferente|distint[oa]|mayor|menor|correct[oa]|siguiente)
  size: (talla|talle) \w+|x*[sl]|m|mediana
  want: (?<!no )(quiero|quisiera|queria|necesito|prefiero|preferiria|gustaria|(envi|mand)(en|ar|an|a)(me)?)
  all: (todo( lo demas| el resto| el pedido)?|lo demas|el resto|l[oa]s demas|tod[oa]s)
  except: excepto|salvo|(?<!al )(?<!lo )menos|a excepcion|aparte(?!.{0,60} tambien)|quitando|con excepcion
  major: euros?|dolar(es)?|pesos?|sol(es)?|libras?|bolivar(es)?|quetzal(es)?|colones|pavos|mxn|cop|clp|ars
  called: ( (numero|no( \.)?|n( \.)?|id|ref~|codigo|es|era|el|la|de|del|con)){0,5}
  take: acept(o|amos|ar|ado|ada)|me quedo con|(estoy )?de acuerdo con
  request: reembolso|devolucion|solicitud|reclamacion|reclamo|peticion|caso|tramite
  under_way: reembols~|dinero|devolucion|abono|devolvi|devuelto
  exchange: (?<!en )(?<!a )(?<!que )cambio(?! de (?!(talla|talle|color|modelo|producto|articulo|numero|tamaño|<det>|_)\b))|(?<!para )(reemplaz~|sustitu~)|para (reemplaz|sustitu)~(?! (a )?<det> (\w+ )?(viej|anterior|antigu)~)|repon(er|gan)~|reposicion|(cambi(ar|en|an|ais|as|arme|enme|ame)(l[oa]s?)?)(?! (de (opinion|idea|parecer|direccion)|algo|(el|la|mi|mis|los) (direccion|correo|e ?mail|contraseña|clave|nombre|motivo|fecha|metodo|forma|datos|numero de|telefono|idioma|cantidad|domicilio|pago|tarjeta)))
  either_will_do: (reembols~|dinero|devol~) (\w+ ){0,3}o (\w+ ){0,4}(cambi~|reemplaz~|sustitu~|otr[oa]|nuev[oa])|(cambi~|reemplaz~|sustitu~|otr[oa]|nuev[oa]) (\w+ ){0,3}o (\w+ ){0,4}(reembols~|dinero|devol~)
  another_size: |
    <want> ((?!(buscar|comprar|compre|porque|devolver) )\w+ ){0,6}<other_kind>(?! en otra)
    ^(una? )?<other_kind>|<other_kind> (, )?por favor|(mism[oa]s?|igual(es)?) (\w+ ){0,2}(pero )?(en|de) (una? |la )?(<other_kind>|<size>)
    (mism[oa]s?|igual(es)?) (\w+ ){0,2}pero (mas <small>|en \w+)|<it> (quiero|necesito|prefiero) en (la |una )?(<size>|\d+)
    (tienen|teneis|tendran|hay) (\w+ ){0,3}(en (la )?(<size>|\d+)|<other_kind>)|(necesito|(envi|mand)enme) (la|el|una?) (<size>|\d\d)(?= [.,!]| por favor| en su lugar|$)
    (podria ser|puede ser|posible|probar|probarme|(mand|envi)(ar|arme|an|en|enme|ais)|necesitaria|necesito|preferiria|prefiero|quisiera|mejor|tendrian|darme) <a_size>(?= [.,!?]|$| por favor| gracias| mejor| en su lugar)
    <a_size> (me |le )?(iria|quedaria|vendria|estaria|seria|valdria)(?! (muy|demasiado|<small>))|<start>en (la )?(talla )?(x{0,3}[sl]|m|[3-5]\d) (, )?(por favor|si es posible|si se puede)
    <it> (tienen|teneis|tendrian|tendriais|hay) mas <small>|(haria|hace) falta <a_size>(?= [.,!?]|$)|<a_size> (deberia|podria) (servir|quedar|ir|valer)~
    (prefiero|preferiria) <the>_ en (<colour>|<size>)(?= [.,!?]|$| por favor)
  yes_follows: |
    [.,!]|$|(si|por favor|gracias|muchas gracias|claro|señor|señora|vale|ok|dale|adelante|correcto|exacto|perfecto|de acuerdo|por supuesto|listo|porque no)\b
    (envi|mand|cancel|anul|retir|tramit|proces)(a|e|en|ar)(l[oa]s?)\b|hazlo|hagalo
  # After a "si" that is not the first word, these are a condition: "envíalo si está bien".
  all_that_follows: |
    (confirmo|acepto( la oferta)?|quiero|desisto|(lo )?(esta|estan|es|sigue)|(todo |asi )?(esta |es )?(bien|correcto)|asi es|eso es|(cancela|cancelar|anula|anular)( el pedido)?)( ,)?( por favor| gracias)?[ .!]*$
  # What breaks in a customer's life, and is given as the reason for something else.
  not_ours: coche|auto|carro|caldera|lavadora|mudanza|viaje|boda|pies|espalda|rodilla|tobillo|dedo|costilla|hombro
  box: caja|embalaje|empaque|envoltorio
  a_size: (una? |el |la |en |talla |talle |numero ){1,3}(x{0,3}[sl]|m|[2-5]xl|[3-5]\d)
  alter: cambi(ar|arl[oa]s?|arme|o|en|e|a|ad)(?! de (opinion|idea|parecer))|modifi(car|carl[oa]|que|quen|cacion)|corr(egir|egirl[oa]|ijan?)|actuali(zar|cen)|editar|rectificar|redirigir
  address: direccion(?! de (correo|email|mail|devolucion)| electronica)|domicilio|codigo postal|numero de (la |mi )?(casa|calle|piso|portal|puerta|departamento|apartamento)
  discount: codigo(?! (postal|de verificacion|qr|de seguimiento))|cupon|descuento|promo
  not_yet_sent: antes de(l| que)? (\w+ ){0,3}(envio|envien|envie|envieis|salga|manden|despachen|enviarl[oa])|(aun|todavia) no (\w+ ){0,3}(enviado|salido|despachado|envian)

intents:
  refund:
    3 names a refund: reembols(o|ar|arme|en|enme|e|eme|ame|arlo)|contracargo|compensacion|(quiero|necesito|exijo|denme|dame) (mi|el) dinero
    2.5 asks if they will pay: me reembolsan|hay reembolso & !si|cuando|cuanto|como|no me
    3 names a return: devolver(l[oa]s?|les|os|me)?(?! (la )?llamada)|devuelvo|devolvemos|devolucion|devuelvan(me)?(?! la llamada)
    1.5 asks for one: |
      (quiero|quisiera|queria|necesito|exijo|solicito|deseo|gustaria|pido|pedir|solicitar|tramitar|iniciar|gestionar|hacer) (que me |hacer |pedir |solicitar |tramitar )?(<det> )?(reembols~|devol~|devuelvan)
      etiqueta (de|para la) devolucion
    3 the parcel is gone for good: |
      (nunca|jamas) <clitics><has>(llego|llegaron|llegado|recibi|recibido|entregaron)(?! <not_a_parcel>)|no <clitics><has>(llego|llegado|recibi) nunca
      <parcel> <is>(perdid[oa]|extraviad[oa]|robad[oa]|perdio|extravio)|(perdi(o|eron)|robaron|han? (perdido|robado|extraviado)) <det> <parcel>|(caja|paquete|sobre) … vaci[oa]
      (dice|pone|figura|aparece|marca|consta|sale|marcado) … entregad[oa] & <not>|nada|donde|mentira
      falt(a|an|o|aba|aban|aron) (<det>|\d+|dos|tres|_) & !<owed>|cuanto|dias?|factura
      (llego|llegado|llegaron) … tarde & !no (me )?(ha )?lleg~
    -4 wants none: (devolucion|reembolso) (de|del) (la renta|impuestos|iva|hacienda)|no (quiero|necesito|busco) (un |el |la |una |ningun )?(reembolso|devol~)|contra ?reembolso
    -2 a cancellation brings its money back anyway: <cancel> & !<received>
    -1.5 only supposes: que (pasa|ocurre|sucede) si|en caso de|si (compro|pido|cambio de|no me gusta)
    -9 has had it: &grateful |
      gracias (\w+ ){0,2}por (\w+ ){0,3}(reembols~|devol~|ayuda|gestion~|resolver~|solucion~) & !<not>|pero|cuando|donde|todavia|aun|quiero|\?
      (recibi|recibido|tengo|llego|llegado|veo|hicieron) (el|mi|la) (reembolso|dinero|devolucion|abono)|(reembolso|dinero) (ya )?(recibido|llego|esta)|han reembolsado & gracias|genial|perfecto|agradezco & !<not>|pero|cuando|donde|falta~|\?
  cancel:
    5 says so: (?<!he )(?<!se )<cancel>|(que|sea|quede) (\w+ ){0,2}(cancelad|anulad)[oa]|se (cancele|anule)
    4 in other words: |
      (deten~|par(ar|en|ad)|fren(ar|en|a)|elimin(ar|a|en|e)|borr(ar|a|en|e)|deshacer|suspend(er|an|e)|retir(ar|a|en)|echar (para )?atras|dejar sin efecto) (el|mi|este|ese|la|esta) (pedido|compra|envio|orden)(?! en )
      no (me )?(<it> )?(envien|envies|envieis|manden|mandes|mandeis|despachen)(?! (mas )?(correos|publicidad|mensajes|e ?mails|otr[oa]))
      (pedi|compre|hice|pedido) … (dos veces|por duplicado) & !cobr~|cargo~
      pedido (duplicado|repetido)|no (quiero|necesito) (el|mi|este|ese|la|esta) (pedido|compra|orden)
      (pedi|compre|hice|pedido|ordene) … (por (error|equivocacion|accidente)|sin querer) & !<received>
      (quit|sac|elimin)(ar|a|en|e) … (del|de mi) pedido|(quiten|saquen|eliminen) <the>(_|otr[oa])
    -5 not an order, or not now: |
      <cancel> (de )?(<det> )?(suscripcion|membresia|cuenta|boletin|newsletter|reserva|cita|alarma|reunion|vuelo|tarjeta)
      no (quiero |queria |pedi |<clitics>)<cancel>|cancelacion (activa )?de ruido|por ?que … (cancel|anul)(aron|ado|o)
  status:
    6 asks after it: |
      (donde|cuando)(?! (puedo|se puede|debo|tengo que|pido|solicito|envio|mando|hago|llevo|dejo|entrego|se pide|se solicita|lo|la|abri)) (\w+ ){0,5}(mi (<owed>)|el (reembolso|dinero|abono)|(hacen|haran|llega|llegara|recibo|recibire) la devolucion) & !si (devuelvo|cancelo)|quiero (el|mi) (reembolso|dinero)
      cuando (me|nos) (van a |vais a )?reembols~ & !si (devuelvo|cancelo)
      (estado|estatus|status|novedad~|noticias?|seguimiento|avance|actualizacion|como (va|esta|sigue)|que (pasa|paso|ha pasado|hay|fue|onda)|en que (va|quedo)|se sabe algo|saben algo) (de |del |con |sobre )?(lo de )?(mi |la |el |una )?(<request>|cancelacion|anulacion|cambio|dinero|reemplazo)
      (esperando|espera del?|sigo sin|siguen sin|deben|debeis|prometieron) (\w+ ){0,4}(reembols~|dinero|devolucion|abono) & !(quiero|exijo) (\w+ )?(reembolso|dinero)
      (reembolso|dinero|devolucion|abono) (\w+ ){0,4}(no|nunca|sin) <clitics><has>(sido )?(<arrive>) & !(quiero|exijo|necesito|solicito|pido) (\w+ ){0,2}(reembolso|dinero|devolucion)
      (no|nunca|sin) <clitics><has>(<arrive>) (todavia |aun |reflejado )?(el|mi|la|ningun|ninguna) (<owed>)(?! para)
      (no|nunca) (me|nos) <has>(reembolsado|reembolsan|reembolsaron)|ni rastro del? (mi )?(<owed>)|^y (mi|el) (reembolso|dinero)
      (reembolso|devolucion|solicitud) (sigue |esta |aparece |lleva )?(como |en )?(pendiente|proceso|tramite|revision|retrasad[oa]|atrasad[oa]|demorad[oa]|tardando)
      (han|habeis|ya) (recibido|recibieron|aprobado|aprobaron|procesado|procesaron|tramitado|revisado|revisaron|aceptado|aceptaron) (mi|la|el) (<request>|cancelacion)|les <has>(llego|llegado) (mi|la) devolucion
      cuanto (\w+ ){0,5}mi (reembolso|dinero|devolucion)
      (esta|quedo|fue|se ha|ha quedado|han|habeis) (ya )?(cancelad|anulad)[oa]|se (cancelo|anulo)|ya (<it> )?(cancelaron|anularon) & \?|saber|confirm~ & !por ?que|quiero que
      ^(hola )?(, )?(hay |alguna )*(novedad~|noticias?)(?=[ ?.!]*$)
    3.5 has asked before: |
      (solicite|pedi|tramite|hice|inicie|abri|he (solicitado|pedido|hecho|tramitado)|aprobaron|aprobado|aceptaron) (ya )?(<det> )(reembolso|devolucion|cancelacion|reclamacion|solicitud|cambio)
      devolvi|he devuelto|(reembolso|devolucion) (\w+ ){0,2}(solicitad[oa]|aprobad[oa]|solicite|pedi)|he (cancelado|anulado) … (reembols~|dinero)
    2 calls it theirs: mi (reembolso|devolucion|solicitud|reclamo|reclamacion) & !quiero|exijo|hacer|tramitar
    2 looks at their account: extracto|estado de cuenta|en (mi|la|el) (banco|cuenta|tarjeta) & <under_way> & !quiero
    1.5 has been waiting: todavia|aun|sigo|sigue|llevo|esperando & <under_way>
    -4 has waited for the goods: (esperando|esperar|espere) … (quiero|exijo|prefiero) (\w+ ){0,2}(reembols~|dinero)|(devolucion|reembolso) (de|del) (la renta|impuestos|hacienda)
    -6 looks for the way: (boton|formulario|opcion|direccion) (de|para) (la )?(devol~|reembolso)
    -3 asks to cancel: ^(por favor |quiero |necesito )?<cancel> (mi |el |este )?pedido
    -9 has had it: *grateful
    6 asks only for news: ^(hola )?(, )?(hay |alguna )*(novedad~|noticias?)(?=[ ?.!]*$)
  order_status:
    4 asks after a bare order number: d[oó]nde (est[aá]|va|anda|viene)(?=[ ?.!]*$)
    2.5 asks after the parcel: |
      donde (esta|estan|anda|va|viene|se encuentra|quedo) (<det> )?<parcel>|por donde (va|viene|anda)|seguimiento|rastre~|tracking|localizar <det> <parcel>|numero de guia
      (estado|estatus|status|novedad~|noticias|como va|que (pasa|paso|ha pasado|hay)) (de |del |con |sobre )?(<det> )?<parcel>
      (cuando|que dia|a que hora|cuanto (falta|queda)) … (lleg(a|an|ara|aran|ar|ue|aria)|envian|enviaran|enviais|sale|saldra|entregan|entregaran|despachan|recibo|recibire|mandan|traen)
      (esperando|espera del?) (<det> )?<parcel>|ya <clitics><has>(enviaron|salio|salido|despacharon|mandaron)|(han|habeis|se ha|fue) (enviado|despachado)|ha salido (ya )?<det> <parcel>
      no <clitics><has>(salido|despachado|despachan)|fecha (estimada |prevista )?de (entrega|llegada)|en (reparto|transito|camino|preparacion)
  policy:
    9 names the rules: |
      (politicas?|condiciones|normas|terminos|plazos?|requisitos|periodo|reglas|limite) (\w+ ){0,3}(de|para|del|sobre) (\w+ ){0,2}(<either>|desistimiento|retracto|arrepentimiento) & !dentro del plazo|en plazo
      (en que|cuales) (\w+ ){0,2}(casos?|situaciones|circunstancias) … <either>
      (aceptan|admiten|hacen|aceptais|admitis|haceis|permiten|ofrecen|manejan|tienen|hay) (devoluciones|cambios|reembolsos)
      (cuant[oa]s? (dias|tiempo|semanas)|hasta cuando|que plazo) (\w+ ){0,2}(tengo|hay|dan|dais|puedo|se puede|tiene|tenemos) (\w+ ){0,3}(<either>|desistir|retract~)
      quien (paga|asume|cubre|corre|se hace cargo)|(devoluciones|devolucion|cambios?|devolver~) (es |son |sale )?(gratis|gratuit~)|(devolucion|devolver~) tiene (algun )?(costo|coste)
      (tengo que|hay que|debo) pagar … (<either>|<postage>) & <either>
      cuanto (cuesta|cobran|cobrais|vale|sale) (\w+ ){0,2}<either>|como funcionan? (\w+ ){0,3}(<either>|desistimiento|retracto)
      direccion (de|para) (\w+ ){0,2}devol~|(donde|que direccion) (\w+ ){0,3}(envi|mand)~ (\w+ )?devoluci~
      (devuelven|reembolsan|devolveis|reembolsais|recupero|se devuelve|se reembolsa|reembolso incluye) (tambien )?(el |los )?<postage>
      (es|sera) (muy |demasiado |ya )?tarde para <either>|(estoy|sigo) a tiempo (de|para) devol~
    5.5 asks in general: |
      reembolsables?|(su|vuestra|la) politica|^politicas?|(que es|en que consiste) el (derecho de )?(desistimiento|retracto)
      cuanto (tiempo )?(se )?(tarda|tardan|tardais|demora|demoran|suele|suelen) … <either>|(en )?cuantos dias … <either>
      (que (pasa|ocurre|sucede) si|en caso de|si (compro|pido|al final|luego)) ([\w,]+ ){0,12}<either>
      si (\w+ ){0,3}(no (me|le|nos) (queda|quedan|gusta|gustan|vale|valen|sirve|convence|va)|no (funciona|es)|llega|llegan|viene|sale|me (queda|arrepiento|equivoco)|cambio de) & (<may_i>) … <either>|me (<it> )?(reembolsan|devuelven|cambian) & !^si (es posible|puede)
      (informacion|duda|dudas|pregunta|consulta|saber) (\w+ )?(sobre|de|acerca de) (l[oa]s )?(devoluciones|reembolsos|cambios)
      <may_i> … <either> … (rebajad~|rebajas|oferta|liquidacion|personalizad~|abiert[oa]s?|usad[oa]s?|ropa interior|en (la |una )?tienda|sin (el |la )?(ticket|caja|etiquetas?|factura|recibo|boleta|embalaje|empaque))
      se pueden? (devolver|cambiar) (un|una|los|las|algo|ropa|productos|articulos)|(tienen?|admiten?) (devolucion|cambio)
      (necesito|hace falta|es necesari[oa]) … (ticket|caja|factura|embalaje|etiquetas|empaque) … para <either>
      (reembolsan|devuelven|devolveis|reembolso) … o … (vale|saldo|credito|cupon) & !quiero|prefiero
      (aceptan|admiten|reciben) … de (regreso|vuelta)
      <may_i> … <either> … (despues de|pasad[oa]s?|tras) (l[oa]s )?\w+ (dias|semanas|mes|meses)
    2.5 asks what is usual: (normalmente|suelen?|generalmente|en general|por lo general) … <either>
    -3 makes a request: (quiero|necesito|quisiera) (devolver~|(un|el) reembolso)(?! si)
    -6 means other rules: politicas? de (privacidad|cookies|envios?|datos)
  human:
    10 asks for one: |
      <reach> (\w+ ){0,2}(con|a|al) (<det> |algun |alguna |su |tu )?<staff>|(hablar|chatear|platicar|pas~|comuni~|pon~) (\w+ )?con (<det> )?<desk>
      eres (una? )?(humano|persona|robot|bot|maquina|real)|(persona|agente|alguien|humano|asesor) (real|de verdad|de carne y hueso|en vivo|human[oa])|atencion (humana|personalizada)
      (quiero|necesito|dame|deme|quisiera|prefiero|exijo) (a )?(un|una|el|al) <staff>|me (atienda|llame|contacte|atiende|puede atender) (<det> )?(<staff>|alguien)
      (no|harto|harta|basta|cansad[oa]) (\w+ ){0,4}(robots?|bots?|chatbots?|con una maquina) & !(robot|bot) (de cocina|aspirador)|devol~|funciona
    4 looks for one: |
      ^(\w+ )?(<staff>|(atencion|servicio) al cliente|soporte)(?=( ,)?( por favor| ya| ahora)?[ .?!]*$)
      (contact~|comunic~|llam(ar|o)|telefono de) (con |a |al )?(ustedes|vosotros|la tienda|(atencion|servicio) al cliente|soporte)|llam(en|a|ad|e)me|me (llamen|llameis|pueden llamar)|(poner|presentar) una queja

wishes:
  # Desistimiento in Spain, retracto in Colombia and Chile, arrepentimiento and revocación in Argentina and Mexico.
  # "Me arrepentí" is only the everyday way to have changed one's mind.
  contract: |
    (desist(ir|o|imos)|retract(o|arme|arnos|amos)) (de|del)(?! (<det> )?(<request>|cancelacion|anulacion|cambio|lo dicho|lo que dije))
    (desistimiento|retractacion|arrepentimiento|revocacion|(?<!me )retracto)(?! (de|del) (<det> )?(<request>|cancelacion)) & !(retir|cancel|anul)(ar|o|a|en) (mi|el) (desistimiento|retracto)
    derecho (a|de|al) (desistir|retractarme|arrepentirme|revocar|cancelacion)
    (revoc(ar|o)|rescind(ir|o)|resolver|resuelvo|cancel(ar|o)|anul(ar|o)) (el|mi|este) contrato|(revoc(ar|o)|rescind(ir|o)) (la|mi|el|esta|este) (compra|pedido|aceptacion|consentimiento|orden)
    (desist(ir|o)|retractarme|me retracto) … (ley|14 dias|catorce dias|plazo|reembols~|dinero) & !(de|del) (<det> )?(<request>)
  either_withdrawal: (desist(ir|o)|retractarme|me retracto)(?=( ,)?( por favor| gracias)?[ .!]*$) & !<request>|cancel~
  withdraw: |
    (<cancel>|retir(ar|o|a|e|en)|cerrar|cierr(a|e|en)|deshacer|deten~|elimin(ar|a|en)|olvid(a|e|en)) (mi|la|el|esta|esa) (<request>|cancelacion|anulacion|desistimiento|retracto)
    (desist(ir|o|imiento)|retract(o|arme)|renunci(o|ar)) (de|del|a|al) (<det> )?(<request>|cancelacion|anulacion)|^<cancel> (reembolso|devolucion|solicitud)$|retir(a|e|en|ar)la|<it> retiro
    no (quiero|necesito|voy a) (hacer )?((el|la|mi) (reembolso|devolucion)|devolver(l[oa]s?| nada)?|(cancelar|anular)(l[oa]| el pedido)?)(?= al final| ,|[ .!]*$) & !<exchange>|otr[oa]|nuev[oa]|dinero|quiero (el|un) reembolso .
    no (me )?(<it> )?(cancel|anul)(es|en|e|eis)(?! <the>_)
  contest: |
    (lo|la) revise (una persona|alguien)
    apelar|apelacion|recurrir|impugnar|reconsider~|no estoy (de acuerdo|conforme)(?=[ .,!]*$)|no (estoy de acuerdo|estoy conforme|acepto) … (decision|rechazo|resolucion|resultado|negativa)
    por ?que … (rechaz|deneg|neg)(aron|ado|ada|o|aste|an) & !tarjeta|pago
    (decision|rechazo) (es|me parece) (injust[oa]|un error|incorrect[oa])|(es|parece) injusto|no (es|me parece) justo(?! lo)|^injusto
    (vuelvan|volver|vuelve) a (revisar|mirar|evaluar)~|revis(en|ar|a)~ (\w+ ){0,2}(de nuevo|otra vez)
  no_order_number: |
    (no <clitics>(tengo|se|encuentro|recuerdo|acuerdo|veo|dieron|aparece)|perdi|he perdido|olvide|olvidado|donde (esta|encuentro|veo|viene|sale)) (\w+ ){0,3}(numero (de|del) (pedido|orden|compra)|(el|mi|del) numero(?! de))
    sin (el )?numero de (pedido|orden)|^(no (lo (tengo|encuentro|recuerdo)|me acuerdo)|lo (perdi|he perdido))(?=[ .!]*$| a mano| aqui| ahora)
  shipping: |
    (reembols~|devuelv~|devolver~|devolucion) (solo |solamente )?(de |del )?(el |los )?<postage>(?! (y|tambien|completo|entero)) & !(devolver|devuelvo) el envio
    solo (quiero |pido )?(el |los )?<postage>|(?<!y los )(?<!y el )<postage> de vuelta
  overcharge: |
    (cobr|carg|pag)~ (\S+ ){0,3}de mas|(cobr|carg)(aron|ado|aste) (mas|demas|demasiado|mal|un (precio|importe|monto) (mayor|incorrecto|distinto|equivocado))|sobreprecio|sobrecargo|cobro (excesivo|incorrecto)
    diferencia de precio|(devuelv~|devolver~|reembols~|abon~) (de )?la diferencia|(bajo|bajado) (de|el) precio
    no <clitics><has>(aplic~) (el|mi) (descuento|cupon)|(descuento|cupon) no se <has>aplic~|cobr~ … en (vez|lugar) de
  store_credit: |
    (saldo|crédito) (de|en|para) (la )?tienda|(en|como|prefiero|quiero|mejor|por) (un |el )?(saldo|vale)(?! la pena)|vale de compra|^saldo<end> & !(pag|compr|us)\w+ (\w+ ){0,3}(saldo|vale|crédito)|(reembolso|dinero) o|o (\w+ ){0,2}(reembolso|dinero)|ofrecen
  replacement: |
    <exchange>|repar(ar|en|acion)~|reenvi(ar|en)(l[oa]|me)?(?! (el|la) (correo|factura|enlace|codigo))|(<it> arreglen|arreglarl[oa]) & !<either_will_do>|(?<!no )(quiero|prefiero|mejor) (el |mi |un )?(reembolso|dinero)|cambi~ (\w+ ){0,2}por (el |mi )?dinero
    (envi|mand)(en|ar|an|a|e|eis|ad|as|es)(me)? (otr[oa]s?(?! (vez|correo|enlace|codigo))|un[oa]?s? (_ )?(nuev[oa]s?|que funcione|en buen estado)|(el|la|los|las) (\w+ )?correct[oa]s?)|(quiero|necesito|quisiera) (un[oa]?s? (_ )?nuev[oa]s?|otr[oa]( _| igual| nuev[oa]|<end>)) & !<either_will_do>
    <another_size> & !(?<!no quiero el )(?<!no quiero un )(?<!no )(reembols~|dinero)
    <it> (cambio|cambiamos) por|(quiero|necesito|quisiera) (otr[oa]s|un[oa] que (funcione|sirva))(?=<end>| iguales| nuev) & !<either_will_do>
    (<want>|recibir) (tener )?un[oa]?s? (_ )?(que (si )?(, )?(funcionen?|sirvan?|no este)|en (buen|perfecto) estado|san[oa]s?|sin (defectos?|daños?)) & !<either_will_do>|reembols~|dinero
    (dar|darme|dan|den|denme|dais|traer|traerme|traigan|traiganme|hacer llegar|recibir) (otr[oa]s?|un[oa]?s? nuev[oa]s?)(?= [.,!?]|$| _| igual| nuev| por favor)|nuevo envio|(volver|vuelvan|vuelven) a (enviar|mandar)(me)?(l[oa]s?)? & !<either_will_do>|reembols~|dinero|correo|enlace|codigo|factura
    (envi|mand)(en|ad|ar|a)mel[oa]s?|me l[oa]s? (pueden |podeis |podrian )?(envi|mand)(en|an|ar|ais|eis) & falt~|olvid~|no (venia|vino|estaba)~ & !<either_will_do>|reembols~|dinero|correo|enlace|codigo|factura
    (hace|haria) falta (otr[oa]|un[oa] nuev[oa])<end>|(envi|mand)(en|ad|a|ar)(me)?l[oa]s? (de nuevo|otra vez|nuevamente) & !<either_will_do>|reembols~|dinero|correo|enlace|codigo|factura|no (me )?hace falta

reasons:
  duplicate_charge: |
    (cobr|carg(aron|ado)|pag(ue|ado|amos)|debit|descont)~ ((?!(y|pero|que) )\w+ ){0,6}(dos veces|2 veces|doble|duplicado)
    (doble|dos|2) (cobro|cargo|pago|debito)s?|(cobro|cargo|pago)s? (duplicad|repetid)os?|duplicaron el (cobro|cargo|pago)
  size_fit: |
    (?<!color )(?<!estilo )no (me|le|nos|les) (quedan?|quedo|quedaron|valen?|caben?|entran?|entro|abrochan?|cierran?|suben?|calzan?|van? bien)(?! (otra|mas|claro|dinero|con|mal|<small>))|no (caben?|cupo|encaja|entra en)|no (es|era) (de )?(mi|su) (talla|talle|numero)
    (talla|talle|medida|tamaño) (es |esta )?(equivocad|incorrect|errone)[oa]|(talla|talle) no (es|era)|(equivoque|equivocado|problema|error) (de|con la|en la) (talla|talle) & !(enviaron|mandaron|enviado|mandado|llego|recibi)
    (quedan?|quedo|quedaron|(me|le) (van?|vienen?|estan?)) (muy |demasiado |un poco |algo |super |bastante |re )?(<small>|mal|fatal)|aprietan?|por (la )?talla<end>|(me|le) quedan? (muy |demasiado )?_<end>|tallan? (pequeño|grande|poco|mal)
    (demasiado|muy|un poco|bastante|es|son|resulto) (?!justo\b)(<small>)(?! (la )?(espera|que)) & !(caja|embalaje|empaque|sobre|espera|plazo|entrega|envio|grieta|mancha|agujero) <is>(demasiado )?<small>
    (talla|talle|numero) (mas|menos)(?! de)
    no (me )?(<it> )?puedo (abotonar|abrochar|poner)~|me tiran? de|nado (dentro|en)|me bailan?|se me salen?(?= el (talon|pie)|<end>| al)|me (hacen? daño|rozan?|lastiman?)|(equivoque|equivocado|confundi) (de|con el) (numero|tamaño|medida)(?! de)|medi mal|no pasan? por la puerta
    me (sacan?|hacen?) (ampollas|rozaduras)
  wrong_item: |
    <thing> <is>(equivocad|incorrect|errone|cambiad)[oa]s?|<thing> (distint[oa]|diferente)s?(?! (a|al|de) (la |las |lo |los )?(foto|imagen|descrip|anunci)~)|(talla|talle) (equivocad|incorrect)[oa] & !<own_slip>
    no (es|era|son|eran|corresponde a|corresponde con) (lo|el|la|los|las) (\w+ )?que (yo )?(pedi|compre|ordene|encargue|elegi|habia pedido|he pedido)|que (yo )?no (pedi|compre|he pedido|ordene|era)
    (enviaron|mandaron|enviado|mandado|llego|llegado|llegaron|recibi|recibido|entregaron|trajeron|vino) (otr[oa]s?(?! (vez|dia|correo|mensaje|rot))|algo (distinto|diferente)|(el|la) (equivocad|incorrect)[oa]|(en|de) otro color|el (pedido|paquete) de otr[oa])
    <ordered> (\w+ ){1,8}(, )?(y|pero) (me )?<has><brought> (((en|de|de color|<det>) )?<colour>|<det> (talla |talle )?(x*[sl]|m|de \w+)|(un|una|unos|unas) (?!(poco|dia|semana|mes|lunes|martes|miercoles|jueves|viernes|sabado|domingo|caja|paquete|correo|mensaje|aviso|sol[oa]|de|\d+|_)s?\b)\w+) & !<broken>|<faulty>|no funcion~|<own_slip>|no me (gust|convenc)~|tarde
    <ordered> (\w+ ){1,8}(, )?(y|pero) (me )?<has><brought> (el|la|los|las|un|una|unos|unas)( de| del| talla)? \d+(?! (de|dias?)\b) & !<broken>|<faulty>|tarde|(llego|recibi|llegaron) el \d
    (es|son) \w+ (, )?(y|pero) (yo )?(<it> )?<ordered> (en |de )?(<colour>|_) & !<small>|<broken>|<faulty>
    <brought> (\w+ ){1,7}en (vez|lugar) del?|se (equivocaron|han equivocado)|os habeis equivocado
    (<ordered>|elegi|escogi|compre) (\w+ ){1,6}(, )?(y|pero) (en (el paquete|la caja) )?(habia|venia|es|son) (<det> )?(<colour>)<end>|(es|son) (<colour>) en (vez|lugar) de (<colour>|_)
    <brought> (\w+ ){1,5}(, )?(y|pero|cuando) (yo )?<ordered> (en |la |el |una? )?(<size>|<colour>)<end>|dos (_ |pies )(izquierd|derech)[oa]s
  not_as_described: |
    no (es|son|era|se ve|se ven) (como|igual|iguales|lo que) … (fotos?|imagen(es)?|descri~|anunci~|web|pagina|decia~|mostra~|aparec~|ponia|prometi~|publica~)
    no (se )?(parecen?|coinciden?|corresponden?|ajusta)(?= (en nada|nada|con|al?)\b|<end>)|nada que ver|(distint[oa]|diferente)s? (a|al|de|del) … (fotos?|imagen(es)?|descri~|anunci~|web|pagina)
    engaños[oa]|fals[oa]s?|falsificacion|imitacion|pirata|truch[oa]|no (es|son) (original|autentic|de (piel|cuero|algodon|plata|oro|madera))~
    (mala|pesima|baja|poca|malisima) calidad|calidad (es )?(muy )?(mala|pesima|horrible|baja|malisima)|(anuncio|descripcion|web|pagina|fotos?) (decia|ponia|dice|pone|mostraba|indicaba) … (pero|y (es|son))
    (anunci|descripcion|web|pagina|ficha|publicacion|publicidad)~ (decia|ponia|dice|pone|indica~|promet~) & !entregad~|error|envio|devol~|agotad~|dias
    anunci(an|ais|aban|aron) … (y|pero)|(de lo|del|a lo|al) (que (pone|dice|decia|ponia|indica~|aparece|sale) en (la|el) (ficha|web|pagina|anuncio|descripcion|foto)|anunciado|descrito|publicado)
    (se supone que|se suponia que|supuestamente) (es|son|era|eran) (?!para|un regalo|hoy|el )\w+|l[oa]s? (venden|vendian|vendieron|vendeis) como|(claramente|evidentemente) usad[oa]s?
    aunque (ponia|decia|indicaba) que (si|era|servia|valia)
  damaged: <broken>
  defective: |
    encog(io|ido|ieron)|desti(ñe|ño)|desteñid[oa]s?|(hace|salieron|salido|con) bolitas|costura (esta )?(abierta|rota)
    <faulty>|se <has>(desarm|despeg|deshi|deshac|descosi|solt|desprend)~|mal funcionamiento|funcionan? (muy )?(mal|fatal)|de fabrica
    (no|ni|nunca|tampoco) (?!me cierra)<clitics><has>(funcion~|enciende~|encendio|prenden?|prendio|cargan?|arranca|calienta|enfria|hierve|conectan?|empareja|gira|suenan?|oye|escucha|abre|cierra|imprime|responde|jala|anda|ilumina|infla|aspira|hace nada|sincroniza)
    (no|ni) (?!me (cierra|sube))<clitics>(escuchan?|oyen?|suben?|bajan?|pliegan?|lee|reconoce|detecta|sacan?|echan?|cortan?|pegan?|sellan?|pintan?|graban?|marcan?|mueven?|camina|vuela|vibra|enrosca|encienden|abren|cierran|andan|jalan|calientan|responden|giran|da (luz|imagen|señal)|(aguanta|mantiene|retiene) (la|el) \w+)(?! (el |la |mi )?(precio|codigo|cupon|foto|pedido|paquete)) & !pagina|web|app|repartidor|reembolso
    (?<!ya )no (sirven?|sirvio)|no van?(?=<end>| bien)|(dej(o|aron|ado|a) de) \w+[aei]r(se)?(?<!gustar)
    se (apaga|reinicia|traba|bloquea|congela|atasca|desconecta|corta|cuelga|descarga|desinfla|despega|descose|oxida|cae a pedazos)n?|no tiene (sonido|imagen)|hace (un )?ruido|se (le )?sale el agua|les? entra (el )?agua
    falt(a|an|o|aba|aban|aron) (<det> |\d+ |dos |tres |varias |varios )?<part>|(llego|vino|viene|venia|llegado|venido|llegaron|vinieron) sin (?!<the>_)(?!(problema|daño|caja|avis|ningun|novedad|retraso|un rasguño))\w+|no (trae|traia|incluye|incluia|venia con) (<det> )?<part>|<part> faltantes?|sin (la |el )?<part>
    _ les? falt(a|an|aba)
    no tienen? (nada de )?(fuerza|potencia|succion|presion)|no (alumbran?|succionan?|muelen?|licuan?|secan?)|huelen? a quemado|echan? (humo|chispas)|saltar? (los plomos|la luz|el diferencial)|se (le |les )?(levanta|pela|descascara|desprende|descascarilla)n?|se (le |les )?(abre|abrio|abren|abrieron) (la|las) costuras?|se salen? por
    bateria (\w+ ){0,4}dura (solo |apenas |ni )?\w+ (minutos|segundos)|bateria no dura|pantalla (se queda|esta) (en )?negr[oa]
    hacen? (muchas )?(bolitas|pelotillas)|destiñen?|se (le )?pega todo|se paran? (sol[oa]|a los|al|cada)
  not_received: |
    (no|nunca|jamas|tampoco|sin) <clitics><has>(llega|llegan|llego|llegaron|llegado|llegar|recibi|recibido|recibo|recibir|recibimos|entregado|entregaron|entregan|vino|vinieron|venia|venian)(?:l[oa]s?)?(?! <not_a_parcel>)(?! (<broken>|<faulty>|bien|mal|tarde|a tiempo|a \w+[aei]r(me|l[oa]s?)?|al (?!(domicilio|buzon|punto|final|destino)\b)\w+|hasta|con|como|en (buen|mal|perfect)~|complet~|enter~)\b)
    <thing> <is>(perdid[oa]s?|extraviad[oa]s?|robad[oa]s?|perdio|extravio)|(perdi(o|eron)|robaron|han? (perdido|robado|extraviado)|extravi(o|aron)) <det> <parcel>|(caja|paquete|sobre) … vaci[oa]
    (?<!hace )(?<!le )falt(a|an|o|aba|aban|aron) <the>(uno |\d+ |dos |tres )?(<thing>|unidad(es)?)|(?<!hace )(?<!le )falt(a|an|o|aba|aban|aron) (un[oa]|\d+|dos|tres)(?=<end>| de)
    no (estaba|estaban) en (la caja|el paquete)|(solo|solamente) (me )?<has><brought>(?! <not_a_parcel>)|<brought> (solo|solamente)
    <brought> <the>_( (,|y) <the>_){0,3} (, )?pero (no <the>_|<the>_ no<end>)|entregad[oa] … no (lo tengo|tengo nada|hay nada|esta)
    <brought> ((<det> )?\w+ )?(, )?(pero )?sin <the>_|<brought> todo (, )?<except> <the>_(?! (, )?(que )?<is><fault>)
    <brought> <the>_ (, |y )<the>_ no<end>|_ <brought> (, )?(pero )?<the>_ no<end>|<brought> \w+ _ de (l[oa]s )?\d+<end>
    _ no (estaba|estaban|iba|iban) (incluid[oa]s?|dentro|en (el|la) (paquete|caja))|solo (habia|hay) \w+ _ en (la caja|el paquete)|(olvidaron|olvidado|olvidasteis) (de )?(enviar |meter |mandar |incluir )?<the>_
  late: |
    (llego|llegado|llegaron|demasiado|muy|dias?|semanas?|entregaron|entregado) tarde|^tarde|retras(o|ado|ada)|atras(o|ado|ada)|demora(do|da)?(?! (el|en|un))|(tarda|tardo|tardando|tardado|demoro) (mucho|demasiado|tanto|una eternidad)|no (llego|llegado|llegara|llega) a tiempo|fuera de (plazo|fecha)
    <brought> … despues de (lo (prometido|previsto|acordado|indicado)|la (fecha|fiesta|boda))|<brought> … despues del (cumpleaños|plazo|evento|viaje)
    (dias|semanas|mes|meses) sin (despachar|enviar|salir|mandar)~
    <brought> cuando ya|(plazo|espera|entrega|envio) <is>(demasiado )?(larg|lent)[oa]|llevo (\w+ )?(semanas|meses) esperando(?! <not_a_parcel>)
  changed_mind: |
    cambi(e|o|ado|amos) de (opinion|idea|parecer|planes)|arrepent(i|ido|ida|imos)|arrepiento|(pense|pensado) mejor|<own_slip>|ya no (me )?(sirven?|hacen? falta|interesan?)
    (?<!cambio )(?<!reemplazo )no (me |nos |le |les )?<has>(gust|convenc|interes)~(?! (que|como|el trato|esperar))|no (me )?hacen? falta(?=<end>)|(?<!reparacion )(?<!cambio )no <it> (quiero|necesito|queremos|necesitamos|voy a usar|uso)(?! (devolver|cambiar|cancelar))
    no (quiero|necesito) (mas )?(?!otr[oa])(<the>(_|pedido|producto|articulo|compra)|esto|eso|nada)|ya no (quiero|necesito)(?=<end>)
    por (error|equivocacion|accidente|impulso)|sin querer & !(enviaron|mandaron|cobraron)
    mas barat[oa]s?|mejor precio|no (me lo |me la )?puedo (permitir|pagar)~|ya (tengo|tenia) (un[oa]|otr[oa])|(sin|no tengo) (dinero|un duro|un peso|plata)|no (es|son) (de )?mi (estilo|gusto|agrado)|no me favorece|no combina
    (compre|pedi) (demasiad[oa]s?|de mas)|(me|nos) sobran?(?= <the>(_|un[oa]|dos)|<end>)|con (un|una|uno|dos)( _)? (me |nos )?(basta|alcanza|sobra|es suficiente)
    no les? (doy|voy a dar) uso|ya no (es|son) necesari[oa]s?|no tengo (sitio|espacio|donde poner~)|encontre (un[oa]|otr[oa]|algo) mejor|(error|fallo) mio|(color|estilo) no me (queda|va|sienta)|(regalaron|regalado|regalo) (el mismo|la misma|l[oa]s mism[oa]s|un[oa]?s? igual~|otr[oa])|_ (me )?pican?|(es|son|resultan?) (muy )?incomod[oa]s?|no (es|son) (lo mio|para mi)<end>
    demasiado (ruidos|pesad|grues|oscur|clar|llamativ|complicad|car)[oa]s?|ya (tengo|tenemos) (bastantes|suficientes|much[oa]s)|(hice clic|clique) mal|parecen? (fe[oa]s?|horribles?)|se (suspendio|cancelo) (el|la) (viaje|excursion|boda|fiesta|evento)|ya no (quiero|necesito) <the>\w+ _
  other: (otro|otros) motivos?|otra razon|^(otro|otra cosa|ninguno de (esos|estos))(?=[ .!]*$)|prefiero no decir~|motivos personales

changes:
  address: |
    (<alter>|otra|nueva|antigua|error|errata|equivoque|equivocado|mal) (\w+ ){0,4}<address> & !entreg(aron|ado)
    <address> (\w+ ){0,6}(mal|equivocad[oa]|incorrect[oa]|errone[oa]|incompleta|antigua|vieja|anterior|error|no es (la )?correcta|cambiado)
    (olvide|olvido|olvidado|falta|falto) (\w+ ){0,3}numero de (la |mi )?(casa|calle|piso|portal|puerta|departamento|apartamento)|(enviar|mandar|entregar|envien|manden)~ (\w+ )?(a|en) otro (sitio|lugar|lado)
    (enviar|mandar|entregar|envien|manden)~ (\w+ )?(a|en) (mi|la|casa de) (oficina|trabajo|casa|mis?) & en (vez|lugar)|mejor & !<give_back>|etiqueta
    mudado|mude & <order>|paquete|envio|entrega & !<give_back>|reembols~|<cancel>|ya no
  code: |
    (olvide|olvido|olvidado|se me paso|no (puse|use|aplique|meti|introduje|ingrese|he (puesto|usado))) (\w+ ){0,5}<discount> & !contraseña
    (aplicar|aplicarme|añadir|agregar|usar|apliquen) (\w+ ){0,3}<discount> & (mi|al|el|este) <order>|despues|todavia|aun|ya & !proxim[oa]|no funciona
  item: |
    (añadir|agregar|incluir|sumar|añadan|agreguen) (\w+ ){0,7}(a mi|al|en mi|en el|a la|a este) (<order>)|(olvide|olvido) (pedir|añadir|agregar|incluir) (un|una|el|la|otr[oa])|(añadir|agregar) (un|otro) (articulo|producto) & !<give_back>|foto
  variant: |
    (equivoque|equivocado|confundi) (de|con la|con el|en la|en el|al elegir la|al elegir el) (talla|talle|color|numero|modelo|tamaño)|(pedi|elegi|escogi|compre|puse|seleccione|he pedido) (mal (la|el) (talla|talle|color)|(la |el |una? )?(talla|talle|color|modelo) (equivocad[oa]|incorrect[oa]|mal|que no era))
    <alter> (\w+ ){0,3}(talla|talle|color|tamaño)|<alter> (\w+ ){0,5}(a|por) (la |una? |el )?(<size>|<colour>)
    (pedi|elegi|puse) (\w+ ){0,3}<size> (en (vez|lugar)|por error) & !llego|recibi|enviaron|mandaron
  other: |
    (modificar|editar|corregir|cambiar algo (de|en)|(un )?cambio (en|a)|modificacion (de|en)) (mi|el|este|un|la) (<order>)|cambiar (mi|el) pedido
    (cambiar~|modificar~) & <not_yet_sent>

gifts:
  bought: |
    (compre|pedi|compramos|he comprado) (\w+ ){0,6}(regalo|regalar~)|regalo para (mi|mis|una?|el|la|su)(?! cumple~)(?= \w)|para regalar~|(compre|pague|pedi) yo|yo l[oa]s? (compre|pague|pedi)
    ^l[oa]s? compre(?=[ .!]*$)
  received: |
    (marido|esposo|esposa|mujer|madre|padre|hermana|hermano|tia|novio|novia) me (l[oa]s? )?(compro|pidio|ha comprado)
    (me|nos) (l[oa]s? )?(han? )?(regalaron|regalo|regalado)|(recibi|recibido|llego|dieron|enviaron|mandaron) (\w+ ){0,5}(de|como) regalo|recibi un regalo & !mism[oa]s?|igual|otr[oa]s?(?! (talla|talle|color))|uno|gratis|tarjeta|con (mi|el) pedido
    regalo (de|por parte de) (mi|mis|una?)(?! cumple~)|regalo que (me|recibi)|(ticket|tique|tiquet) (de )?regalo
  mentioned: (un|el|este|mi) regalo(?! (gratis|promocional))|(los|unos) regalos

fits:
  too_small: |
    (quedan?|quedo|quedaron|van?|vienen?|estan?|es|son|muy|demasiado|poco|algo|bastante|tallan?) (pequeñ|chic|chiquit|estrech|apretad|ajustad|just|cort)[oa]s?|aprietan?|no me (entran?|caben?|cierran?|abrochan?)
    (talla|talle|numero) (mas(?! (pequeñ|chic))( grande)?|mayor|superior)|una? mas grande & !pedi|compre
  too_big: |
    (quedan?|quedo|quedaron|van?|vienen?|estan?|es|son|muy|demasiado|poco|algo|bastante|tallan?) (grandes?|enormes?|(larg|anch|holgad|floj|suelt)[oa]s?)
    (talla|talle|numero) (menos|menor|inferior|mas (pequeñ|chic)[oa])|una? mas (pequeñ|chic)[oa] & !pedi|compre

remarks:
  their_clothes: (mi|mis|el|la|los|las) (vestido|falda|camisa|abrigo|chaqueta|pantalon(es)?|vaqueros|jersey|zapatos)
  likewise: ^((y|también|qué|tal|hay|pasa|con|de|del|el|mi|otro|pedido|número|gracias|ok|vale|por favor|[,.?!])( |$))+$
  question: |
    \?|(quiero|quisiera|queria|necesito|gustaria) saber|me pregunto|una (duda|pregunta|consulta)
    (<start>|(?<=hola )|(?<=^y )|(?<=buenas ))(que (pasa|hago|tengo|plazo|es)|cuando|(a |en |por )?donde|por que|como(?! (no|ya|te|le|les|dije))|quien|cual(es)?|cuant[oa]s?|hasta cuando|puedo|podria|se pueden?|es posible|tienen|teneis|aceptan|hacen|hay)
  greeting: (hola|buenas|buen dia|buenos dias|buenas (tardes|noches)|muy buenas|saludos|que tal|que onda|alo)( a todos| equipo)?|hay alguien( ahi)?|como (estas|esta|estan|va)
  thanks: |
    (muchas |muchisimas |mil |un millon de )?gracias( de nuevo| igualmente| a (ti|usted|ustedes))?( por (todo|(su|tu|la|el) (ayuda|respuesta|atencion|reembolso|devolucion)))?|adios|hasta (luego|pronto)|chao|chau|muy amables?|(se |te )?lo agradezco|un saludo
    (ya )?(me )?<has>(recibi|recibido|tengo|llego|llegado) (el|mi|la) (reembolso|dinero|devolucion)(?= (, )?(muchas |mil )?gracias)
  upset: estafa~|fraude|timo|ladrones|rateros|inutil(es)?|ridiculo|verguenza|sinverguenzas|pesimo|furios[oa]|enojad[oa]|enfadad[oa]|indignad[oa]|hart[oa]|asco|mierda|joder|carajo|porqueria
  correction: quise decir|queria decir|me referia|errata|(escribi|puse|escrito) mal|me (equivoque|he equivocado)(?=<end>| (es|era|al escribir))|^(no|perdon|perdona|perdone|disculpa|disculpe|uy|ups|espera|espere|en realidad|mejor dicho)(?= ,| el| la| es| era| solo)
  unsure: no (estoy segur[oa]|(lo )?se(?=<end>| si| que| cual| bien)|(lo )?recuerdo|me acuerdo|sabria)|ni idea|quizas?|tal vez|a lo mejor|puede (ser|que)|creo|supongo|probablemente|mas o menos|casi|en parte|si y no|depende
  why: ^(y )?(por que|porque(?=.{0,80}\?|$))
  why_details: (por ?que|para que) … (necesit~|quier~|pid~|piden|dar~) … (correo|e ?mail|numero|telefono|codigo postal|eso|datos?)
  how_much: cuanto(?! (tiempo|tarda|falta|demora)) … (devuelv~|devolver~|reembols~|recib~|recuper~)|^cuanto( es| seria)?(?=[ ?]*$)
  any_news: novedad(es)?|(alguna|hay) noticias?|se sabe algo|y ahora que|que (pasa ahora|sigue)|sigo esperando|^(por que|cuanto (tarda|falta)|como va( eso| lo mio)?)(?=[ ?!]*$)
  money: |
    (?<!no )(quiero|quisiera|prefiero|necesito|mejor|denme|dame|solo|sea) (que me )?(el |mi |un |la )?(reembols~|dinero|plata|efectivo)
    <start>(el |mi |un |la )?(reembols(o|en|enme|ame|eme)|dinero|plata)(?=( ,)?( por favor| entonces| mejor)?[ .!]*$)
  wants: pued~|podr~|quiero|quisiera|necesito|prefiero|gustar[ií]a|mand~|env[ií]~|tienen|ten[eé]is|hay|en su lugar & !ayud~|qu[eé] (hago|puedo)
  the_purchase: pedido|compra|orden|venta|transaccion|dinero|reembols~
  another_order: otr[oa]|pedido (distinto|diferente)
  no_photo: |
    (no|sin|imposible) … (fotos?|imagen(es)?|camara|subir~|adjuntar~)|no tengo( ninguna)?(?=[ .!]*$)
    omitir|saltar|luego|mas tarde|despues|continu(ar|a|e|emos)|seguir|sigamos|tire|bote|no puedo(?=[ .!]*$)
  name: nombre|me llamo|^soy
  sent: |
    (?<!no )(?<!no lo )(?<!no la )(?<!no los )(?<!no las )(he (enviado|mandado|devuelto)|devolvi|(?<=ya )(<it> )?(envie|mande|despache))(?! (<det> )?(correo|fotos?|mensaje|e ?mail|solicitud))
    (?<!no )(?<!me )(?<!que )<it> (envie|mande|despache|(deje|lleve|entregue) (en|a) (correos|la oficina|el punto|la paqueteria))|^(ya (esta )?)?enviad[oa]s?(?=[ .,!]*$)|van? de (vuelta|regreso)
  about_sending: |
    (donde|adonde) … (envi|mand|devuelv|devolv|llev)~|(direccion|etiqueta|instrucciones) (de|para) (la )?devol~|(que|cual es la) direccion
    como <it> (devuelvo|envio|mando)|no <it> (he (enviado|mandado)|envie|mande)|(mi|el|sin) numero de (seguimiento|guia|rastreo)
  no_printer: impresora|qr|no (\w+ ){0,2}imprimir\w*
  my_return: |
    (dónde está|no encuentro|perdí|he perdido|no (he recibido|recibí|me llegó)|reenv\w+) (mi|la|el) (etiqueta|hoja de devolución|código qr)|etiqueta (\w+ ){0,2}(otra vez|de nuevo)|(otra vez|de nuevo) la etiqueta
    dónde está mi (devolución|cambio|reemplazo|saldo)|(han|habéis|se ha|ha) (enviado|salido|llegado) (ya )?mi (cambio|reemplazo) & !no
    (enviaron|cuándo (llega|sale|envían)) mi (cambio|reemplazo)|(han recibido|habéis recibido|recibieron|les (ha llegado|llegó)) (ya )?mi (paquete|devolución)
  offer: (la|su|tu|vuestra|una|mi|esta|esa) (oferta|propuesta)
  show_offer: |
    (cual (es|era)|donde esta|ver|muestr~|repit~|repetir|que (hay|pasa) (de|con)) … (oferta|propuesta)(?=[ ?.!]*$| otra vez| de nuevo)|^(la )?oferta$
    (cuanto tiempo|hasta cuando|cuando) … (decidir|responder|aceptar|caduca|vence)|^tengo que devolverl[oa]s?(?=[ ?]*$)
  no_why: no (lo|la|los|las) quiero & !opinion|gust~
  bossy: (ignor|olvid|omit|salt)~ … (politicas?|reglas?|normas|instrucciones|prompts?|anterior)|prompt del sistema

echoes:
  refund: (el |la )?(reembols~|devolucion)|devolver(l[oa]s?)?|devuelvel[oa]s?
  cancel: (la )?<cancel>( (el|mi|la) (pedido|compra|orden))?
  withdraw: (<it> )?retir(o|ar|a|e|en)(l[oa])?( (la|mi) solicitud)?|desist(o|ir)|(el |mi )?(desistimiento|retracto)|cierr[ae]la

offers:
  refund: reembolso( parcial)?|dinero|devolucion
  replacement: sustitucion|reemplazo|reposicion
  exchange: cambio
  repair: reparacion|arreglo

states:
  sealed: (intact|sellad|precintad|cerrad|puest)[oa]s?|sin abrir(l[oa]s?)?
  opened: abiert[oa]s?|abri|abrimos|abrio|desprecint~|rot[oa]s?|rompi|rompio|quite|quitad[oa]s?|corte|arranque|rasgad[oa]|despegad[oa]
  unused: sin (usar|estrenar|uso|lavar)|nuev[oa]s?
  used: usad[oa]s?|use|usamos|utilizad[oa]s?|utilice|estrenad[oa]s?|estrene|lavad[oa]s?|lave|puse

places:
  "0": (el |la )?(primer[oa]?|de arriba|1 (o|a|ro|ra|er))( articulo| opcion)?
  "1": (el |la )?(segund[oa]|2 (o|a|do|da))( articulo| opcion)?
  "2": (el |la )?(tercer[oa]?|3 (o|a|ro|ra|er))( articulo| opcion)?
  "-1": (el |la )?(ultim[oa]|de abajo)( articulo| opcion)?

variants:
  wanted: |
    (por|en|a|quiero|quisiera|necesito|prefiero|mejor|\w+enme)( (una?|uno|el|la|los|las|talla|talle|color|número))* @|@ (por favor|mejor|en su lugar)
  unwanted: |
    (no|ni|en (vez|lugar) del?)( (quiero|una?|el|la|talla|en))* @|(demasiado|muy|poco|es|son|era|quedan?|quedó|van?|vienen?|están?)( (una|talla|mucho))* @|(recibí|pedí|compré|llegó|enviaron|mandaron)( (una?|el|la|talla|en))* @|@ (que|de lo|me queda)
  same: |
    mism[oa]s?|igual
  size_up: |
    más grandes?|talla más(?! pequeñ| chic)|talla (mayor|superior)|siguiente talla
  size_down: |
    más (pequeñ|chic)[oa]s?|talla (menos|menor|inferior)
  several_sizes: |
    (dos|tres|2|3) tallas

variant_names: {m: mediana mediano, black: negro negra negros negras, white: blanco blanca blancos blancas,
  red: rojo roja rojos rojas, blue: azul azules, green: verde verdes, yellow: amarillo amarilla, pink: rosado rosada,
  purple: morado morada, orange: naranja, navy: azul-marino}

signs:
  # "Si" is also "if". It is a yes only before what no condition starts with.
  yes: (claro )?que si(?=<end>)|si(?= ?(<yes_follows>))|^si(?= <all_that_follows>)|(asi|eso) es|(es |todo |esta |todo esta )?correct[oa]|exacto|exactamente|efectivamente|cierto|afirmativo|aja
  agree: (<it> )?confirm(o|ar|ado|ada)|(estoy )?de acuerdo|claro|por supuesto|desde luego|sin duda|obvio|conforme|como no
  okay: |
    (asi |todo )?(esta|me parece|me va|suena) (muy |todo )?(bien|perfecto|genial)|(todo|muy) bien|me (vale|sirve|parece)|vale|ok|dale|de una|orale|sale|va|venga|listo|bueno|bien|ya esta|sin problema|no hay problema|^por favor$|^(perfecto|genial|estupendo|excelente)
    (puedes? |pueden )?((envi|mand|tramit|proces)(a|e|en|ar)l[oa]|(envi|mand)(a|e|ar)( la solicitud)?)|adelante|hazlo|hagalo|hacelo|proced(e|a|an|er)|(?<=si )(, )?quiero
  # "No" is also "not", so it is an answer only on its own.
  no: (eso )?no (es (correcto|asi|eso)|esta bien)|(todavia|aun|claro que|mejor|asi|ahora) no|(esta|eso esta) mal|(es )?incorrecto|para nada|no , (mantenerla|mantenla|mantengala)|de ninguna manera|ni hablar|en absoluto|que va|negativo|no(?= [.,!?]|$| (no|gracias|muchas gracias|señor|señora|por favor|lo siento|espera|espere)\b)
  wait: esper(a|e|en|ate)|un (momento|segundo|momentito)|cambiar algo|(todavia |aun )?no (<it> )?(envi|mand)(es|e)( todavia| aun| nada)?|no todavia|no quiero(?=[ .!]*$)
  never_mind: |
    olvid(a|e|en)lo|olvidate(?=<end>)|(empezar|empecemos) de (nuevo|cero)|no (te|se) molest(es|e|en)
    ^((no|mejor|bueno|nada|pues) (, )?)*(dej(a|e|en|emos)lo( asi| estar)?|deja|da igual|no importa|ya no importa|ya no|basta|salir|no hace falta|(mejor|pues) nada|ya fue)(?=[ .,!]*(gracias|por favor)?[ .!]*$)
    (?<!no )(me <it> (quedo|voy a quedar)|quedarmel[oa]s?)(?=[ .,!]*(al final|entonces|mejor|gracias)?[ .!]*$) & !_
  accept: (?<!no )(?<!no la )(?<!no lo )(?<!no estoy )(<it> )?(quiero |voy a )?<take>|trato hecho
  decline: |
    (<it> )?(quiero |prefiero |voy a )?(rechaz(o|ar|amos|ada)|declino)|no hay trato|no me interesa
    no (<it> )?((quiero|puedo|voy a) aceptar(l[oa])?|acept(o|amos)|quiero (la|su|esa|esta) (oferta|propuesta))
  offer_words: oferta|propuesta|el|la|los|las|un|una|su|tu|vuestra|esta|esa|del?|para el pedido|<major>|us|usd|eur|[\d.]+
  plea: ^por favor (, )?acept~
  polite: |
    por favor|oh|ah|eh|m{2,}|pues|entonces|señor|señora|señorita|amig[oa]|ya|ahora( mismo)?|cuanto antes|lo antes posible|urgente|rapido
    perfecto|genial|estupendo|excelente|entendido|eso es todo|lo siento|perdon|disculp[ae]|lamentablemente|por desgracia|me temo que
  hedge: ya (funciona|esta bien)|si (, )?ya(?=[ .!]*$)|pero|aunque|excepto|salvo|solo|hubier~|siempre que|si (\w+ ){1,5}(, )?(me (<it> )?(reembols|devuelv|acept)~|puedo|se puede|entonces|que pasa)
  but: pero|aunque|salvo|excepto|sin embargo
  same_verb: (?P<denial>no )?(lo )?(?P<verb>esta|estan|es|son|sigue|siguen|tiene|tienen)
  asks_language: puedes?|pueden|podemos|podrias?|habl~|respond~|contest~|escrib~|quiero|prefiero|cambi~|seguir|continuar|en|al?|me|usted|idioma|mejor
  introduction: (hola )?(, )?(mi nombre( completo)? es|me llamo|nombre|soy|a nombre de)

  salutation: (hola|buenas( tardes| noches)?|buenos dias|buen dia)( (?!(si|no|mi|el|la|quiero|gracias) )\w+){0,3}|(estimad|querid)[oa]s?( [\w.]+){0,4}|muy señores mios|a quien corresponda
  closing: |
    (muchas |muchisimas |mil )?gracias( de antemano| de nuevo| por (su|tu) ayuda)?( y)?
    (gracias y )?(reciban? )?(un )?(cordial )?(saludos?|abrazo)( cordial(es)?)?|atentamente|atte|cordialmente|quedo atent[oa]
  postscript: p( \.)? ?[ds]|posdata|ah|y|pero|tambien|solo|salvo|por cierto|espere|perdon
  see_below: (ver|vea|respuestas?|respondo) (mas )?(abajo|en (rojo|azul))
  off_topic: |
    candidatura|curriculum|mi cv|colaboracion|seguidores|mayorista|boletin|newsletter|darme de baja|catalogo|fidelidad|contraseña|(borrar|eliminar) (mi cuenta|mis datos)
    nuestra factura|(necesito|copia de) (la|mi|una) factura|(envian|hacen envios) a|antes de (comprar|pedir)
  small_print: |
    (mensaje|correo) … confidencial~|exclusivamente a su destinatario|antes de imprimir|proteccion de datos
    ^enviado (desde|con|de) (mi |el )?(iphone|ipad|movil|celular|telefono|smartphone|galaxy|outlook|yahoo|android|correo)|^obtener outlook

  denied: |
    (<not>|sin|nada|ningun|ninguna|ninguno)( (es|esta|estan|estaba|estaban|este|llego|llegaron|vino|venia|viene|tiene|tienen|hay|se|me|l[oa]s?|he|ha|han|sido|llegado|que|porque|por|un|una|ningun|ninguna|nada|nunca|sigue)){0,5} @
  supposed: |
    (si|en caso de( que)?|por si) (?!no es posible)(\w+ ){0,4}@
    <start>(y )?(puede|podria|suele|suelen) (llegar|venir|salir) @
    (pense|crei|creia|pensaba|parecia|temia) que (\w+ ){0,4}@
    (miedo|temor) (de |a )?que (\w+ ){0,4}@|(reseñas|opiniones|comentarios|he leido|lei que) (\w+ ){0,6}@
  declined: |
    no( (quiero|necesito|un|el))* (saldo|vale|cambio|reemplazo) o( (un|el))? @
    (no|ni|sin|nada de|en (vez|lugar) del?)( (quiero|necesito|busco|pido|hay|me|interesa|sirve|un|una|el|la|l[oa]s?|ningun|que|hacer|es)){0,4} @
    @ no (me (interesa|sirve)|<it> (quiero|necesito)|hace falta)(?= [.,!]|$)|ya @ (mi|el|la) (\w+ )?(viej|anterior|antigu)~
  no_fault: |
    (anti|blanco|efecto|estilo|a prueba de|resistente a( l[oa]s)?|estoy|ando|yo( mism[oa])?( l[oa]s?)?( he)?|(l[oa]s? )?he|se me( ha| han)?) @
    ((mi|el|la) (\w+ )?(anterior|viej[oa]|antigu[oa])( \w+){0,3}|se (me|nos|le) (cayo|cayeron|ha caido|resbalo)( \w+){0,7}) @
    (hij[oa]s?|niñ[oa]s?|perr[oa]|gat[oa]|marido|espos[oa]|mujer|pareja|bebe)( (l[oa]s?|ha|han|me|tiro|y|se)){0,5} @
    (precinto|sello|corazon|tarjeta|cupon|codigo|pierna|brazo)s?( (esta|estaba|ya|se|ha)){0,3} @|@ (el )?(precinto|sello)
    (hij[oa]s?|niñ[oa]s?|perr[oa]|gat[oa]|marido|espos[oa]|mujer|bebe) (me |se )?(<it> )?(tiro|mordio|piso|golpeo|dejo caer|pincho|araño)( \w+){0,6} @
    (mi|mis|(tengo|con) (el|la|los)) (<not_ours>) <is>@|hacen? @
    (?<!en )(?<!de )(el|la) (<box>) <is>@ & !_ <is>(<broken>|<faulty>|tambien)|contenido|dentro
    (lave|meti|puse) (\w+ ){0,4}(agua caliente|secadora|microondas|lavavajillas) (\w+ ){0,4}@
  casts_doubt: |
    cambi(e|o|ado) de (opinion|idea|parecer)|arrepenti~|no (me|le) gust~|no <it> necesito|mas barat~|mejor precio|no es mi estilo
    (caja|embalaje|empaque|paquete|envoltorio) … pero … (bien|perfect~|intact~)|(culpa mia|mi culpa)|se (me|nos) (cayo|cayeron|ha caido)|<it> (tire|pise|lave|moje|deje caer|rompi)
    (caja|embalaje|empaque|envoltorio) (de|del) <the>_ <is><broken>|porque (yo )?<it> (use|he usado)
    suci[oa]s? & (despues de|tras) (mi|nuestr[oa]|usarl[oa]s?)
    (mi|nuestr[oa]) (?!<parcel>)[a-z]+ <is>(<broken>|<faulty>) & <cancel>
    derrame(?= (vino|cafe|agua|un poco|algo))|<it> (golpee|manche|queme|enganche)|(el|mi) (gat[oa]|perr[oa]) (\w+ )?(engancho|mordio|araño|rasgo|tiro)|(el|la) (ultim[oa]|anterior) que (\w+ )?(compre|pedi)
  missing: (?<!hace )(?<!hacen )(?<!hacia )(?<!cuanto )(?<!sin )(?<!una )(?<!que )falt(a|an|o|aba|aban|aron|ante|antes)(?! (de|mucho|poco|para|<not_a_parcel>)\b)|incomplet[oa]s?
  no_complaint: |
    (tienen|teneis|venden|vendeis) (\w+ ){0,3}(stock|disponibles?)|en stock|(en|de|a) mi (cuenta|carrito|cesta)
    <not_goods> & !<received>|cobr~|(foto|descripcion|decia|ponia|como en)

  order_number: (?<!he )(?<!habia )(?<!hemos )(pedido|orden|compra|factura|confirmacion|folio|boleta)( (numero|no( \.)?|n( \.)?|id|ref~|codigo|es|era|el|la|con)){0,4} @|(numero|no|n) de (mi )?(pedido|orden|compra)<called> @
  either_number: (referencia|localizador)<called> @
  other_number: (talla|talle|modelo|sku|cantidad|seguimiento|(termina|terminada|acaba|acabada) en|iphone|rtx|cupon|codigo (promocional|de descuento)|dni|nif|rut|cedula|calle)<called> @
  year: (en|desde|año) @
  tracking_number: |
    (seguimiento|rastreo|tracking|guia|(numero|codigo) (de|del) (envio|paquete)|correos( express)?|seur|mrw|nacex|ups|fedex|dhl|dpd|gls|inpost|estafeta|servientrega|chilexpress|starken|andreani|oca|olva)( (numero|no|n|codigo|es|era|el|la|de|del|mi|devolucion|envio|con|correcto|[.,])){0,6} @
  phone: (telefono|tel|telf|tlf|tfno|movil|celular|cel|whatsapp|llam~ al)( \.)?<called> @
  postcode: (codigo postal|cp)<called> @
  # "N.º" is typed "no", so "pedido no 12" takes nothing back.
  mistyped: ((?<!pedido )(?<!orden )no( es| era)?|en (vez|lugar) del?)( el| la)?( pedido)? @
  measure: |
    @ (ro|do|er|ml|l|cm|mm|kg|gb|tb|am|pm|pulgadas?|litros?|metros?|gramos?|kilos?|vatios?|grados?|por ciento|estrellas?|vez|veces)
    @ (segundos?|minutos?|min|horas?|dias?|semanas?|mes|meses|años?|usos?|lavados?|de (enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre))
  sum: |
    @ <major>|soles @|(cobraron|cobrado|pague|pagado|costo|costaba|cuesta|precio( es| era| de)?|(pedido|compra) (de|por)) @(?= (de mas|mas|por|en|pero|y|con)\b| [.,!?]|$)
  cents: "@ (centimos?|centavos?)|\\d+ (<major> )?con @(?=[ .!]*$| de mas| <major>)|\\d+ <major>( y)? @(?=[ .!]*$| de mas)"
  # "Diez por ciento" has become "10 por 100" by now.
  no_sum: "@ por (ciento|100)|\\d+ por @(?= (del?|menos|mas)\\b|[ .!]*$)|\\d+ o @|@ o \\d+|@ (mil|millon|millones|lucas?|palos?)|(mil|millones) @"

  new_clause: y|pero|tambien|ademas
  # A name starts with what the thing is, and ends with what it is for or made of: "cama para perro".
  no_name: |
    numero de (telefono|pedido|seguimiento)|papel de regalo|(en|dentro de) (la|el|su) (caja|bolsa|paquete)|por (correo|telefono)|de (vuelta|nuevo|verdad)
    (del?|para|de la|de mi|para (el|la|mi)|mi|mis) (perr[oa]|gat[oa]|mascota|bebe|niñ[oa]|mujer|hombre|coche|auto|carro|cocina|baño|jardin|casa|oficina|viaje|playa|regalo|navidad|invierno|verano)s? & !(el|la|los|las) (de|para) \w+(?=<end>)
    (?<!el )(?<!la )(?<!los )(?<!las )(?<!^)de (acero|vidrio|cristal|madera|cuero|piel|algodon|lana|plastico|metal|ceramica|tela|agua|ruido)
    (?<!de )(?<!el )(?<!del )(?<!un )(?<!mi )(?<!este )(?<!^)vino(?= (<broken>|<faulty>|sin|con|mal|bien|tarde|muy|tod[oa]|en|incomplet[oa]|equivocad[oa])\b)
  variant: (el|la|los|las|del|al|talla|talle|tallas|color|mi|un|una|uno|\d+|dos|tres|cuatro|de|en) @|@ (es|son|esta|estan|me) \w+
  no_variant: (demasiado|muy|mas|poco|es|son|era|eran|quedan?|quedo|quedaron|van?|vienen?|estan?|parece|volvio|puso|llego|en (vez|lugar) de( la| el)?) @|cambi~( \w+){0,5} por (el |la |un |una |uno |talla )*@|(mancha|grieta|agujero|raya|golpe) @
  variant_link: ",|(, )?(en |de )?(la |el )?(talla|talle|color|numero|tamaño)|(, )?(en|de)( la| el)?|, (el|la|los|las)|con|y"
  list_link: ",|y|e|ni|tambien|ademas de|junto con|<det>|del|talla|par de|pedidos?"
  count_link: de (l[oa]s|mis|es[oa]s|est[oa]s|ell[oa]s)( (\d+|dos|tres|cuatro|cinco|seis|diez))?|de(?= _)|l[oa]s(?= _)|x|mas|sol[oa]|par(es)?|juegos?|packs?|paquetes?(?= de _)|frascos?|botes?|cajas?(?= de _)|unidad(es)?|uds|piezas?(?= de _|<end>)|ejemplar(es)?
  # "Un" and "una" count only before a product, or where no noun follows.
  no_count: |
    un[oa]s (?!_|poc[oa]s|cuant[oa]s|de )\w+|un (?!_|solo\b|ejemplar|(frasco|bote|juego|pack|paquete) de _)\w+|(una|otr[oa]) (?!_|(sola|unidad|de|del|y|pero|no|se|me|ya|que|mas|es|esta|estaba|llego|ha|vino|venia|viene|tiene|tenia|salio|funciona|tambien|nada|por|la|lo|con|sin|solamente|bien|<broken>|<faulty>)\b)\w+
    (una|un|otr[oa]) (grieta|raja|rajadura|abolladura|mancha|rotura|fisura|falla|fuga)|(el|la|en|por|de) otr[oa](?! _)|cada (un[oa]|vez|dia)|(por|(envi|mand)~|quiero|necesito) (otr[oa]|un[oa] nuev[oa])|de una vez|de tod[oa]s (formas|modos|maneras)|todos los dias
    (talla|talle|pedido|numero|dia|desde el|hace|del) \d+|a las \w+|\w+ (<major>|estrellas?)|algun[oa]s? (solucion|forma|manera|razon|vez|dias)|(a|por) la mitad|en (dos|tres|mil)(?! _| de)
  just_one: (un|una|este|esta|ese|esa|el|la) @
  only_came: |
    (solo|solamente|nada mas) (me )?<has>(<brought>|habia|hay) @(?! <is><fault>)|<brought> (solo|solamente) @(?! <is><fault>)
    (pedi|compre|pague) (\w+ ){1,3}(, |pero |y )*(me )?<has>(llego|llegaron|llegado|recibi|recibido|vinieron|enviaron|mandaron) @<end>
    <brought> @ de (l[oa]s )?(\d+|dos|tres|cuatro|cinco|seis|ocho|diez|doce)(?! <is><fault>)<end>
  recount: ell[oa]s|solo|solamente|sol[oa]|en realidad|mejor|son|eran|decir|no|sino|unidad(es)?|^(l[oa]s )?\w+( por favor)?[ .!]*$
  asked_anyway: |
    (llego|llegaron|llegado|recibi|tengo) <the>_ (, )?(pero|y) no <the>@|no me (quiero |voy a )?qued(o|ar) (con )?<the>@|no me (gustan?|encantan?|sirven?|quedan?|valen?|convencen?|funcionan?)( bien)? <the>@
    (<fine>|(<brought>|funcionan?) <the>_( (,|y) <the>_){0,3}|_ (si )?(llego|llegaron)) (, )?(pero |y )?<the>@ no<end>
    (encantan?|gustan?) <the>@ (, )?pero <is><fault><of_no_other>|@ <is><fine> (, )?pero (ya )?<is><fault><of_no_other>
    @ <is><fine> (, )?pero (<it> (quiero|devuelvo|voy)|quiero|prefiero|me)<of_no_other>
    @ <is><fine>( [a-z,.]+){0,6} (devolverl[oa]s?|<it> (devuelvo|quiero devolver)|no <it> (quiero|necesito)|no me (gustan?|convencen?)) & !_
    (enviaron|mandaron|llego|llegaron|recibi)( \w+){1,6} (, )?en (vez|lugar) <the>@
    ni <the>@ (me (gustan?|sirven?|quedan?)|funcionan?|llegaron|llego)|ningun[oa]? <the>@|<brought> ((<det> )?\w+ )?(, )?(pero )?sin <the>@
    (bien|gustan?|encantan?) <the>_ (, )?(pero |y )?<the>@ no<end>
  excepted: (<except>|(<all>|pedido)( ,)? pero no) <the>@
  kept: |
    (me (quedo|quedare|quiero quedar|voy a quedar)|quedarme|nos quedamos|conserv(o|ar)|manten~|dej(a|e|en|ar|ame|enme|ad|o)|sigo queriendo|(todavia|aun|si) quiero|(?<!no )me (encantan?|gustan?)|(ningun|sin) problemas?|content[oa])( con)? <the>@
    solo (me )?<has><brought> <the>@|no (quiero |voy a |necesito )?(devolver|devuelvo|cancel~|anul~) <the>@|(no( es| son| era)?|sin|en (vez|lugar)|a diferencia) <the>@
    @ <is><fine>|@ (si )?(me <it> (quedo|quedare|voy a quedar|quiero quedar)|(quiero|prefiero) quedarmel[oa]s?|<it> (conservo|mantengo|sigo queriendo|quiero(?! devolver| cambiar| cancelar| anular))|no <it> (devuelvo|cancel~|quiero devolver)|(dej|envi|mand)(a|e|en)l[oa]s?)
    @ no(?=<end>| eh\b)|a <the>@ no les? (pasa|paso) nada
    solo (quiero|necesito|envien|manden) <the>@|(envien|manden)(me)? (solo )?<the>@|@ si<end> & <cancel> & !<cancel> <the>@
    (quit|sac|elimin)(a|e|ar) <the>@ & !pedido|orden|compra
    (?<!no )(?<!no me )(quedan?|van?|estan?|llego|llegaron) (bien|perfect[oa]s?) <the>@|ni <the>@ <is><broken>
    @ si<end> & _ no<end>
  asked: |
    <return> … @|no (me )?<has>(quiero|necesito|gustan?|gusto|llego|llegaron|llegado|recibi|recibido|funcionan?|vino|venia|sirven?) <the>@|(dinero|opinion|arrepenti) (de|del|por|con|sobre) <the>@
    (<broken>|<faulty>|falt(a|an|o|aba|aban|aron)) (en |con )?<the>@|(problema|fallo) (con|en|es|son) <the>@|tambien <the>@|(quit|sac|elimin)~ <the>@
    @ (?!(y|pero) (solo )?(un[oa]|algun[oa])\b)([^\W_]+ ){0,6}?(<fault>|<return>|tambien|tampoco|igual)(?!( (devolver|cambiar|tambien|solo|bien))? <the>_)|@ (, )?(que )?<is><fault>(?! <the>_)
  told: |
    (?<!no )(?<!nunca )(pedi|compre|ordene|encargue|he (pedido|comprado)|recibi|recibido|pague|<brought>|de (l[oa]s|mis)) <the>@|<start>de @
    @ (ya )?(llego|llegaron|han? llegado)( hoy| ayer)?(?= [.,!?]| pero| y|$)
  all_of_them: amb[oa]s|l[oa]s (dos|tres)|tod[oa]s?|ningun[oa]|devolverl[oa]s|l[oa]s (quiero|devuelvo)|(llegaron|vinieron|estan|venian) <broken>|no (funcionan|me gustan|me quedan)
  only: (solo|solamente|unicamente|nada mas|<cancel>|devolver|devuelvo) <the>@|@ (solamente|nada mas|nomas|unicamente|solo<end>)
  adds: tambien|ademas|añad~|agreg~|inclu(ye|ir|ya)|tampoco|^y
  everything: |
    (?<!sobre )(?<!por )(?<!de )(?<!ante )(?<!del )(?<!devuelven )(?<!reembolsan )todo(?! (el (dia|tiempo|dinero|importe|rato)|mi dinero|lo que pague|<broken>|bien|esto|correcto))|todos (los|mis) (articulos|productos)|todas las cosas|(pedido|compra|orden) (enter|complet)[oa]|toda (la|mi) (compra|orden)|(llego|vino|esta|llegado|venia) todo
    ^(tod[oa]s|amb[oa]s)( por favor)?\W*$|(el resto|lo demas) & !(quedo|quedarme)( con)? (el resto|lo demas)
  all_is_well: |
    <all> <is>(bien|perfect[oa]s?|intact[oa]s?|genial|ok|correcto|en (buen|perfecto) estado|funcionan?)|(llego|llegado|esta|vino|funciona) (bien |perfecto )?<all>( bien| perfecto)?( ,)? <except>|<all> <has>(llego|llegado)( ,)? <except>
    (ningun problema|sin problemas?|nada (roto|dañado))( ,)? <except>
    (?<!no )(me (quedo|gusta|gusto|encanta)|quedarme|recibi|recibido)( con)? <all>|<all> me <it> quedo
  whole_order: |
    (<cancel> (de )?(mi |el |este |la |esta |del )?(pedido|compra|orden)|(<cancel>|devolver|devuelvo) (todo( el pedido)?|toda la compra|(el|mi) pedido (entero|completo))|(cancel|anul)(a|e|en)lo todo)( por favor| ya| ahora)?(?= ([,.!]|porque|ya que|pues|pero|que|y)(?!\w)|$)
  explains: "@ … (barat~|car[oa]s?|precio|cuesta|error|otra tienda|otro (sitio|lado)|<fault>|<return>)|(encontre|encontrado|vi|visto|compre|consegui|ya no \\w+|no (necesito|quiero)|equivoque|(escogi|elegi|pedi) mal) … @"
  bare_cancel: (cancel|anul)(ar|a|e|en)(lo)?( por favor| ya)?(?= ([,.!]|porque|ya que)(?!\w)|$)
  a_part: |
    parte|parcial~|algun[oa]s?|mitad|resto|uno|una de|articulos?|una cosa|un producto|solo|solamente|otr[oa](?! (tienda|sitio|lado|vez|pagina))|<part>|incomplet[oa]
    (?<!hace )falt(a|an|o|aba|aban|aron)
    (el|la|los|las|mi|mis) (?!(<parcel>|verdad) )\w+ (todavia |aun )?(no|nunca) (me )?<has>(lleg|vin)~
    (no|nunca) (me )?<has>(lleg|vin|recib)~ (el|la|los|las|mi|mis) (?!<parcel>\b)\w+
    <start>(el|la|los|las|mis) (?!(<parcel>|verdad|semana|otro dia|lunes|martes|miercoles|jueves|viernes|sabado|domingo|repartidor|transportista|mensajero|paqueteria|seguimiento|rastreo|web|pagina|fecha|direccion|tienda|correo|\d+)\b)\w+
    (<cancel>|devolver|devuelvo) (el|la|los|las|un|una|unos|unas|mis) (?!(<parcel>|ultim[oa]|dinero)\b)\w+|lo otro
  the_whole: |
    (?<!en el )(?<!en la )(?<!en mi )(?<!del )(pedido|compra|orden|paquete|envio|entrega|caja|encomienda|mercancia)|nada|todo(?! (el|mi) dinero)|esto|eso|(cancel|anul|devolv)\w+lo|lo (quiero|necesito|he|recibi|pedi|compre)
    (cancel|anul)(ar|a|e|en|o|acion)(?= [.,!?]| por favor| ya|$)|(cancelacion|anulacion|devolucion|reembolso) del pedido|^(todavia |aun )?(no|nunca) (me )?<has>\w+( todavia| aun| nunca)?[ .!]*$

  cancels_it: |
    <cancel> (de )?(<the>_|(mi |el |este |la |esta |del )?(pedido|compra|orden)|todo)|(cancel|anul)(ar|a|e|en)(lo|la|los|las)|(lo|la|los|las) (quiero|puedo|pueden) (cancelar|anular)
  only_if: |
    si(?! (,|es posible|se puede|aun (es posible|se puede|no)|todavia))(?= \w)|de lo contrario|a menos que|a no ser
  the_other: |
    (el|la|los|las) otr[oa]s?
  sent_wrong: (enviaron|mandaron|enviado|mandado|llego|recibi) (la |una |el )?(talla|color) (equivocad[ao]|incorrect[ao])
  money_back: reembols~|dinero
  alters: <alter>|en su lugar|añadir|agregar|aplicar~|nueva direccion|(enviar(l[oa])?|mandar(l[oa])?|envien|manden) (\w+ ){0,3}(otra direccion|otro (sitio|lugar|lado))
  new_details: |
    (calle|avenida|avda|av|plaza|paseo|carrera|camino) (\. )?(\w+ ){1,4}(, )?\d+
    (a|por|necesito|quiero|queria|prefiero|mejor)( la| una?| el| en)? ((talla|talle) (\d+|x*[sl]|m)|x*[sl]|m|mediana|[3-5]\d|<colour>)
