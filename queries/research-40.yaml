version: 1
description: >-
  Research queries with weighted checklists, in ten kinds of task. The queries and checklists are model-written and
  have not been reviewed by domain experts.
queries:
  - id: east-africa-electric-motorcycles
    query: >-
      Our credit committee meets in three weeks to decide whether we start lending against electric motorcycle taxis
      in Kenya, Uganda and Rwanda. They are bankers, they know petrol boda loans well, and they are tired of founders'
      slide decks. I need a sober picture of the market from 2022 to {{date}}: how many bikes are really on the road
      in each country, who the main operators are and how they are funded, and whether a rider ends the day with more
      money than on petrol. Cover the tax treatment too. End with the risks that a lender, specifically, should worry
      about.
    task_type: market analysis
    domain: transport
    language: en
    made_by: model-written
    checklist:
      - id: kenya-fleet
        text: Gives a dated figure for electric motorcycles in use or registered in Kenya
        weight: 2
        kind: explicit
        quote: Kenya
      - id: uganda-fleet
        text: Gives a dated figure for electric motorcycles in use or registered in Uganda
        weight: 2
        kind: explicit
        quote: Uganda
      - id: rwanda-fleet
        text: Gives a dated figure for electric motorcycles in use or registered in Rwanda
        weight: 2
        kind: explicit
        quote: Rwanda
      - id: growth
        text: Shows how the fleet or its sales changed, with figures for at least three different years from 2022 on
        weight: 1
        kind: explicit
        quote: from 2022 to {{date}}
      - id: operators
        text: Names at least four electric motorcycle operators with the countries where each works
        weight: 2
        kind: explicit
        quote: who the main operators are
      - id: funding
        text: Gives the amount of a dated debt or equity round for at least three operators
        weight: 1
        kind: explicit
        quote: how they are funded
      - id: rider-income
        text: Compares a rider's daily costs on electric versus petrol in figures that include the loan or lease payment
        weight: 3
        kind: explicit
        quote: whether a rider ends the day with more money than on petrol
      - id: tax
        text: States the VAT or import duty treatment of electric motorcycles in each of the three countries
        weight: 2
        kind: explicit
        quote: the tax treatment
      - id: collateral
        text: Explains how an operator's ownership of the battery or swap network affects what a lender can recover from a repossessed bike
        weight: 3
        kind: explicit
        quote: the risks that a lender, specifically, should worry about
      - id: company-claims
        text: Marks which fleet or savings figures come from the companies themselves rather than from independent sources
        weight: 2
        kind: implied
      - id: targets-as-fleet
        text: Counts a company's announced target or order book as motorcycles already on the road
        weight: -2
        kind: pitfall

  - id: poland-heat-pumps
    query: >-
      A family-owned heat pump distributor near Poznań is for sale and the seller's memorandum says the Polish market
      "has turned the corner". Has it? I need a market note for our two investment partners covering residential heat
      pumps in Poland, 2021 to {{last_year}}: unit sales by year, what drove the swings, the state of the Czyste
      Powietrze subsidy, how European brands are faring against Asian ones, and running costs against gas and pellets.
      Finish with a low, base and high case for sales three years out. Poland only; I've read enough about Germany.
    task_type: market analysis
    domain: energy
    language: en
    made_by: model-written
    checklist:
      - id: sales
        text: Gives heat pump unit sales in Poland for each year from 2021 to {{last_year}}, marking any that is an estimate
        weight: 3
        kind: explicit
        quote: unit sales by year
      - id: segment
        text: Separates air-to-water heat pumps for homes from other types in its figures
        weight: 2
        kind: explicit
        quote: residential heat pumps in Poland
      - id: drivers
        text: Ties a particular year's rise or fall in sales to a dated change in energy prices or policy
        weight: 2
        kind: explicit
        quote: what drove the swings
      - id: subsidy
        text: States the terms on which Czyste Powietrze supports heat pumps in {{current_year}}, or what has replaced it
        weight: 3
        kind: explicit
        quote: the state of the Czyste Powietrze subsidy
      - id: brands
        text: Gives evidence of the share that Asian brands hold against European ones in Poland
        weight: 2
        kind: explicit
        quote: how European brands are faring against Asian ones
      - id: gas
        text: Compares the yearly cost in złoty of heating a house with a heat pump versus a gas boiler
        weight: 2
        kind: explicit
        quote: running costs against gas
      - id: pellets
        text: Compares the yearly cost in złoty of heating a house with a heat pump versus a pellet boiler
        weight: 1
        kind: explicit
        quote: pellets
      - id: scenarios
        text: Gives three cases, from low to high, for unit sales three years ahead, each with its own assumptions
        weight: 3
        kind: explicit
        quote: a low, base and high case for sales three years out
      - id: verdict
        text: Says directly whether the data bear out the seller's claim that the market has turned the corner
        weight: 2
        kind: explicit
        quote: has turned the corner
      - id: distributor
        text: Discusses unsold stock or price pressure among Polish distributors
        weight: 1
        kind: implied
      - id: europe-for-poland
        text: Uses a German or Europe-wide growth rate as its forecast for Poland
        weight: -2
        kind: pitfall

  - id: k-beauty-gulf
    query: >-
      We make mid-priced sunscreens and serums in Incheon (₩18bn in revenue, mostly from Japan) and can afford to
      enter one Gulf market next year. Saudi Arabia or the UAE? For the CEO and head of export, size the skincare
      market in each, show how Korean cosmetics exports to each have moved over the five years to {{last_year}}, and
      tell us where people buy and which Korean brands are already on the shelf at what price. We also keep hearing
      contradictory things about whether halal certification is required. Keep it under 2,000 words.
    task_type: market analysis
    domain: consumer goods
    language: en
    made_by: model-written
    checklist:
      - id: saudi-size
        text: Gives the value of the skincare market in Saudi Arabia for a stated year
        weight: 2
        kind: explicit
        quote: size the skincare market in each
      - id: uae-size
        text: Gives the value of the skincare market in the UAE for a stated year
        weight: 2
        kind: explicit
        quote: size the skincare market in each
      - id: exports
        text: Gives Korean cosmetics exports to each of the two countries for at least three of the five years to {{last_year}}
        weight: 3
        kind: explicit
        quote: how Korean cosmetics exports to each have moved over the five years to {{last_year}}
      - id: channels
        text: Names at least two retailers or online platforms that sell Korean skincare in each country
        weight: 2
        kind: explicit
        quote: where people buy
      - id: competitors
        text: Gives a local shelf price for a sunscreen or serum from at least three Korean brands
        weight: 2
        kind: explicit
        quote: which Korean brands are already on the shelf at what price
      - id: halal
        text: Says for each country whether halal certification of cosmetics is a legal requirement
        weight: 3
        kind: explicit
        quote: whether halal certification is required
      - id: choice
        text: Chooses one of the two markets for a mid-priced brand to enter first
        weight: 3
        kind: explicit
        quote: Saudi Arabia or the UAE?
      - id: length
        text: Is no longer than about 2,000 words, not counting references
        weight: 1
        kind: explicit
        quote: Keep it under 2,000 words
      - id: registration
        text: Names the authority with which cosmetics must be registered or notified in each country
        weight: 2
        kind: implied
      - id: re-exports
        text: Warns that exports to the UAE include goods that are re-exported to other countries
        weight: 1
        kind: implied
      - id: beauty-as-skincare
        text: Presents a figure for all beauty products, or for the whole region, as one country's skincare market
        weight: -2
        kind: pitfall

  - id: cerezas-chile-china
    query: >-
      Tenemos 60 hectáreas de cerezos en Curicó, casi todo Lapins y Santina, y en el directorio familiar hay que
      decidir si plantamos 20 más, recambiamos variedades o nos quedamos quietos. Necesito un análisis del mercado de
      la cereza chilena de exportación en las últimas cinco temporadas cerradas a {{current_year}}: volúmenes,
      dependencia de China, retornos a productor según calibre y cuánta superficie nueva falta por entrar en
      producción. ¿Son India y Estados Unidos una alternativa real o puro discurso? Lo van a leer mis hermanos, que no
      son agrónomos.
    task_type: market analysis
    domain: agriculture
    language: es
    made_by: model-written
    checklist:
      - id: volumenes
        text: Indica el volumen de cerezas exportado por Chile en cada una de las últimas cinco temporadas
        weight: 3
        kind: explicit
        quote: volúmenes
      - id: china
        text: Indica qué porcentaje de los envíos fue a China en una temporada determinada
        weight: 2
        kind: explicit
        quote: dependencia de China
      - id: retornos
        text: Da retornos a productor en dólares por kilo para al menos dos calibres
        weight: 3
        kind: explicit
        quote: retornos a productor según calibre
      - id: superficie
        text: Estima cuántas hectáreas plantadas aún no alcanzan plena producción
        weight: 2
        kind: explicit
        quote: cuánta superficie nueva falta por entrar en producción
      - id: india
        text: Evalúa a India como destino con una cifra de envíos de cereza chilena
        weight: 2
        kind: explicit
        quote: India
      - id: estados-unidos
        text: Evalúa a Estados Unidos como destino con una cifra de envíos de cereza chilena
        weight: 2
        kind: explicit
        quote: Estados Unidos
      - id: variedades
        text: Compara Lapins con Santina en precio obtenido o en ventana de venta
        weight: 2
        kind: explicit
        quote: Lapins y Santina
      - id: decision
        text: Recomienda una de las tres opciones del directorio para el campo de Curicó
        weight: 3
        kind: explicit
        quote: si plantamos 20 más, recambiamos variedades o nos quedamos quietos
      - id: equilibrio
        text: Estima el costo por kilo o por hectárea que el retorno debe cubrir para no perder dinero
        weight: 2
        kind: implied
      - id: ano-nuevo
        text: Explica cómo influye la fecha del Año Nuevo chino en los precios de la temporada
        weight: 1
        kind: implied
      - id: fob-como-retorno
        text: Presenta un precio FOB o mayorista como si fuera lo que recibe el productor
        weight: -2
        kind: pitfall

  - id: glp1-muscle-older-adults
    query: >-
      I'm a geriatrician preparing a journal club for our registrars. More of our over-65s are arriving on semaglutide
      or tirzepatide, and we keep arguing about whether we're trading obesity for frailty. Please review the human
      studies published from 2021 through {{current_year}} on what these drugs do to lean mass, physical function and
      fracture risk in older adults. Does resistance training or extra protein help? I'd like the key studies in a
      table with design and sample size, and an honest account of where we are extrapolating from younger people.
    task_type: literature review
    domain: health
    language: en
    made_by: model-written
    checklist:
      - id: semaglutide-lean
        text: Reports the measured change in lean mass on semaglutide from a named study
        weight: 3
        kind: explicit
        quote: semaglutide
      - id: tirzepatide-lean
        text: Reports the measured change in lean mass on tirzepatide from a named study
        weight: 3
        kind: explicit
        quote: tirzepatide
      - id: function
        text: Reports a study's result on a measure of physical function, such as grip strength, gait speed or walking distance
        weight: 2
        kind: explicit
        quote: physical function
      - id: fractures
        text: Reports a study's finding on fractures or bone density in people taking these drugs
        weight: 2
        kind: explicit
        quote: fracture risk
      - id: training
        text: Reports what a named study found when exercise was added to treatment with a GLP-1 drug
        weight: 2
        kind: explicit
        quote: resistance training
      - id: protein
        text: Says whether its advice on protein intake rests on trials in users of these drugs or on indirect evidence
        weight: 1
        kind: explicit
        quote: extra protein
      - id: table
        text: Has a table of at least five studies that shows each one's design and sample size
        weight: 2
        kind: explicit
        quote: the key studies in a table with design and sample size
      - id: ages
        text: Gives the participants' mean age, or the share aged over 65, for at least three studies
        weight: 3
        kind: explicit
        quote: where we are extrapolating from younger people
      - id: recent
        text: Discusses at least one study published in {{last_year}} or {{current_year}}
        weight: 1
        kind: explicit
        quote: from 2021 through {{current_year}}
      - id: practice
        text: Draws a conclusion for a geriatrician's practice, such as which patients to monitor for frailty
        weight: 1
        kind: explicit
        quote: I'm a geriatrician preparing a journal club for our registrars
      - id: lean-is-not-muscle
        text: Explains that lean mass measured by DXA is not the same as skeletal muscle
        weight: 2
        kind: implied
      - id: animal-evidence
        text: Offers a result from animals as evidence of what happens in older patients
        weight: -2
        kind: pitfall

  - id: school-phone-bans
    query: >-
      Does banning phones in secondary schools do anything? I chair the board of a school in Christchurch, and parents
      on both sides send me newspaper articles that each say "research shows". I'd like to know what the research does
      show, from 2015 to {{current_year}}, on grades, mental health and bullying. I gather there are studies from
      England, Norway and Sweden that don't agree; please explain why. Tell me which studies can speak to cause and
      which can't, and whether it matters if phones are locked away or just kept in bags.
    task_type: literature review
    domain: education
    language: en
    made_by: model-written
    checklist:
      - id: england
        text: Reports the finding of a study of phone bans in English schools, identified by author or title
        weight: 2
        kind: explicit
        quote: England
      - id: norway
        text: Reports the finding of a study of phone bans in Norwegian schools, identified by author or title
        weight: 2
        kind: explicit
        quote: Norway
      - id: sweden
        text: Reports the finding of a study of phone bans in Swedish schools, identified by author or title
        weight: 2
        kind: explicit
        quote: Sweden
      - id: grades
        text: Gives the size of an estimated effect on grades in terms that a school board can interpret
        weight: 3
        kind: explicit
        quote: grades
      - id: mental-health
        text: Reports a study's measured result on pupils' mental health under a ban
        weight: 2
        kind: explicit
        quote: mental health
      - id: bullying
        text: Reports a study's measured result on bullying under a ban
        weight: 2
        kind: explicit
        quote: bullying
      - id: disagreement
        text: Explains the conflicting results by a specific difference in the studies' methods or settings
        weight: 3
        kind: explicit
        quote: please explain why
      - id: causal
        text: Separates the studies that can speak to cause from those that can't, by their design
        weight: 3
        kind: explicit
        quote: which studies can speak to cause and which can't
      - id: strictness
        text: Says what evidence there is on locking phones away versus keeping them in bags
        weight: 2
        kind: explicit
        quote: whether it matters if phones are locked away or just kept in bags
      - id: recent
        text: Includes a study published in {{last_year}} or {{current_year}}
        weight: 1
        kind: explicit
        quote: from 2015 to {{current_year}}
      - id: new-zealand
        text: Relates the evidence to New Zealand's national rules on phones in schools
        weight: 1
        kind: implied
      - id: screen-time-as-ban
        text: Treats a correlation between screen time and wellbeing as proof that school bans work
        weight: -2
        kind: pitfall

  - id: ai-coding-productivity
    query: >-
      Related-work section for my master's thesis, due to my supervisor soon. Topic: measured effects of AI coding
      assistants on professional developers, 2022 to {{current_year}}. Empirical studies only (RCTs, field
      experiments, repository mining), so no model benchmarks. Organise by outcome, not paper by paper: speed, code
      quality, security. I need to show why the speed results range so widely, who funded or employed the authors, and
      what hasn't been studied. Author-year citations with a reference list, and mark the preprints.
    task_type: literature review
    domain: software
    language: en
    made_by: model-written
    checklist:
      - id: speed
        text: Gives the effect on task time or output from at least three experiments, each with its sample size
        weight: 3
        kind: explicit
        quote: speed
      - id: quality
        text: Reports measured effects on defects, churn or maintainability from at least two studies
        weight: 2
        kind: explicit
        quote: code quality
      - id: security
        text: Reports a study of the security of code that people wrote with an assistant
        weight: 2
        kind: explicit
        quote: security
      - id: mining
        text: Includes at least one study based on mining repositories
        weight: 1
        kind: explicit
        quote: repository mining
      - id: by-outcome
        text: Groups the studies under outcomes instead of summarising them one after another
        weight: 1
        kind: explicit
        quote: Organise by outcome, not paper by paper
      - id: range
        text: Explains the spread of speed results by differences between named studies in tasks, participants or tools
        weight: 3
        kind: explicit
        quote: why the speed results range so widely
      - id: funding
        text: Identifies which studies had authors employed or funded by a vendor of the tool
        weight: 2
        kind: explicit
        quote: who funded or employed the authors
      - id: gaps
        text: States at least two specific questions that the reviewed studies leave open
        weight: 2
        kind: explicit
        quote: what hasn't been studied
      - id: citations
        text: Cites in author-year form with a matching reference list
        weight: 1
        kind: explicit
        quote: Author-year citations with a reference list
      - id: preprints
        text: Marks which of the cited works are preprints
        weight: 1
        kind: explicit
        quote: mark the preprints
      - id: recent
        text: Includes at least two studies from {{last_year}} or {{current_year}}
        weight: 1
        kind: explicit
        quote: 2022 to {{current_year}}
      - id: self-report
        text: Distinguishes productivity that developers report from productivity that was measured
        weight: 2
        kind: implied
      - id: benchmarks
        text: Uses a model's score on a benchmark, such as HumanEval or SWE-bench, as evidence of developers' productivity
        weight: -2
        kind: pitfall

  - id: moor-wiedervernaessung
    query: >-
      In unserem Landkreis in Niedersachsen sollen 800 Hektar Niedermoor-Grünland wiedervernässt werden. Auf der
      letzten Bürgerversammlung hieß es, das bringe dem Klima nichts, weil dann Methan entstehe. Ich leite die untere
      Naturschutzbehörde und muss dem Kreistag antworten. Bitte fassen Sie die begutachtete Literatur von 2015 bis
      {{current_year}} zu Mooren der gemäßigten Zone zusammen: Wie fällt die Treibhausgasbilanz vor und nach der
      Vernässung aus, welcher Wasserstand ist am günstigsten, und wie lange hält der Methanausstoß an? Was weiß man
      über Paludikultur? Messungen aus Norddeutschland sind mir lieber als globale Mittelwerte.
    task_type: literature review
    domain: environment
    language: de
    made_by: model-written
    checklist:
      - id: vorher
        text: Beziffert die Emissionen von entwässertem Niedermoor-Grünland in Tonnen CO₂-Äquivalent je Hektar und Jahr
        weight: 3
        kind: explicit
        quote: Treibhausgasbilanz vor und nach der Vernässung
      - id: nachher
        text: Beziffert die Emissionen wiedervernässter Niedermoore einschließlich Methan
        weight: 3
        kind: explicit
        quote: Treibhausgasbilanz vor und nach der Vernässung
      - id: wasserstand
        text: Nennt den günstigsten Wasserstand in Zentimetern zur Geländeoberfläche
        weight: 2
        kind: explicit
        quote: welcher Wasserstand ist am günstigsten
      - id: methandauer
        text: Gibt anhand einer mehrjährigen Messreihe an, wie lange der Methanausstoß erhöht bleibt
        weight: 2
        kind: explicit
        quote: wie lange hält der Methanausstoß an
      - id: einwand
        text: Beantwortet den Methan-Einwand mit der unterschiedlichen Verweildauer der Gase in der Atmosphäre
        weight: 3
        kind: explicit
        quote: das bringe dem Klima nichts, weil dann Methan entstehe
      - id: paludikultur
        text: Berichtet ein Messergebnis zur Treibhausgasbilanz einer Paludikultur, etwa Rohrkolben oder Schilf
        weight: 2
        kind: explicit
        quote: Paludikultur
      - id: norddeutschland
        text: Berichtet Messergebnisse von mindestens zwei benannten Standorten in Norddeutschland
        weight: 2
        kind: explicit
        quote: Messungen aus Norddeutschland
      - id: studien
        text: Nennt mindestens fünf seit 2015 erschienene Fachartikel mit Autor und Jahr
        weight: 1
        kind: explicit
        quote: die begutachtete Literatur von 2015 bis {{current_year}}
      - id: hochrechnung
        text: Rechnet die jährliche Treibhausgas-Einsparung als Spanne auf die 800 Hektar hoch
        weight: 2
        kind: explicit
        quote: 800 Hektar Niedermoor-Grünland
      - id: minderung
        text: Nennt eine Maßnahme gegen hohe Methanemissionen, etwa Oberbodenabtrag oder den Verzicht auf Überstau
        weight: 1
        kind: implied
      - id: falscher-moortyp
        text: Überträgt Werte aus Hochmooren oder tropischen Mooren ohne Vorbehalt auf das Niedermoor
        weight: -2
        kind: pitfall

  - id: short-term-rental-rules
    query: >-
      I work for a Cape Town city councillor who has been asked to take a position on Airbnb. Both sides keep quoting
      New York, Barcelona and Amsterdam at her. What has each of those cities actually done about short-term lets
      since 2018, how is it enforced, and what happened to listings, rents and hotel prices afterwards? Then tell us
      what Cape Town has the legal power to do as of {{date}} and which measure you would start with. She reads the
      first page only, so put the answer there.
    task_type: policy
    domain: housing
    language: en
    made_by: model-written
    checklist:
      - id: new-york
        text: Describes New York's restrictions on short-term lets with the date on which they took effect
        weight: 2
        kind: explicit
        quote: New York
      - id: barcelona
        text: Describes Barcelona's rules on tourist flat licences, with the date of at least one decision
        weight: 2
        kind: explicit
        quote: Barcelona
      - id: amsterdam
        text: States Amsterdam's limit on nights let per year with the date from which it applies
        weight: 2
        kind: explicit
        quote: Amsterdam
      - id: enforcement
        text: Names an enforcement tool, such as fines or platform verification, for each of the three foreign cities
        weight: 2
        kind: explicit
        quote: how is it enforced
      - id: listings
        text: Gives the number of listings before versus after regulation for at least two of the cities
        weight: 2
        kind: explicit
        quote: listings
      - id: rents
        text: Reports a named study's estimate of the effect of short-term lets, or of restricting them, on rents in one of the cities
        weight: 3
        kind: explicit
        quote: rents
      - id: hotels
        text: Gives a figure for the change in hotel prices after regulation in at least one of the cities
        weight: 1
        kind: explicit
        quote: hotel prices
      - id: powers
        text: Names the by-law, statute or constitutional provision under which Cape Town can regulate short-term lets
        weight: 3
        kind: explicit
        quote: what Cape Town has the legal power to do
      - id: first-measure
        text: Recommends one specific measure for Cape Town to adopt first
        weight: 2
        kind: explicit
        quote: which measure you would start with
      - id: answer-first
        text: Opens with a summary for the councillor that contains the recommendation
        weight: 1
        kind: explicit
        quote: She reads the first page only, so put the answer there
      - id: local-scale
        text: Gives a dated count of short-term listings in Cape Town
        weight: 1
        kind: implied
      - id: trend-as-effect
        text: Concludes that a city's rule worked or failed solely from the citywide trend in rents after it
        weight: -2
        kind: pitfall

  - id: cbam-indian-fasteners
    query: >-
      We manufacture steel bolts and nuts in Ludhiana and about 40% of our turnover goes to Germany and Italy. Our
      buyers have started sending us CBAM spreadsheets and asking for discounts. Kindly explain the rules as they
      stand on {{date}} for me and our finance head: whether our goods under heading 7318 are covered, who pays and
      when, what data we must give, and what happens if our wire rod supplier refuses to share theirs. Please work out
      an approximate cost per tonne for this year and for five years from now. Will anything paid under India's own
      carbon market be deducted? Tell us what to do in the next six months.
    task_type: policy
    domain: trade
    language: en
    made_by: model-written
    checklist:
      - id: scope
        text: States whether goods under heading 7318 fall within CBAM
        weight: 2
        kind: explicit
        quote: whether our goods under heading 7318 are covered
      - id: who-pays
        text: Identifies the party that is legally liable to surrender CBAM certificates
        weight: 2
        kind: explicit
        quote: who pays
      - id: deadline
        text: Gives the deadline for declaring or paying for goods imported in {{current_year}}
        weight: 2
        kind: explicit
        quote: and when
      - id: data
        text: Lists the emissions data that the factory must supply to its buyers
        weight: 2
        kind: explicit
        quote: what data we must give
      - id: defaults
        text: Explains how default values apply when the wire rod supplier gives no data
        weight: 3
        kind: explicit
        quote: if our wire rod supplier refuses to share theirs
      - id: cost-now
        text: Calculates a cost per tonne of fasteners for {{current_year}} from a stated emission intensity at a stated carbon price
        weight: 3
        kind: explicit
        quote: an approximate cost per tonne for this year
      - id: cost-later
        text: Estimates the cost per tonne five years after {{current_year}}, allowing for the schedule of free allocation
        weight: 2
        kind: explicit
        quote: for five years from now
      - id: india-credit
        text: Says on what conditions a carbon price paid in India can be deducted
        weight: 2
        kind: explicit
        quote: Will anything paid under India's own carbon market be deducted?
      - id: actions
        text: Gives the factory at least three specific steps for the next six months
        weight: 2
        kind: explicit
        quote: what to do in the next six months
      - id: threshold
        text: Says whether buyers who import small quantities are exempt
        weight: 1
        kind: implied
      - id: steel-route
        text: Shows how the wire rod's production route, such as blast furnace or scrap, changes the embedded emissions
        weight: 2
        kind: implied
      - id: flat-tariff
        text: Describes CBAM as a duty set at a fixed percentage of the goods' value
        weight: -2
        kind: pitfall

  - id: long-term-care-insurance-china
    query: |-
      我在中部某地级市医保局工作，领导让我起草一份长期护理保险的参阅材料。我市常住人口约400万，农村老人多，职工医保基金结余不宽裕。请梳理2016年试点以来到{{current_year}}年的国家政策，重点比较上海、青岛、成都三地在筹资、失能评估和待遇水平上的做法，再看看日本介护保险在控费上有什么教训。最后请就我市怎样覆盖农村居民提出建议，并粗算一年要花多少钱。引用政策请写明文件名称和年份。
    task_type: policy
    domain: health
    language: zh
    made_by: model-written
    checklist:
      - id: national
        text: 按时间顺序列出2016年以来至少三份国家层面的长护险文件，写明名称及年份
        weight: 2
        kind: explicit
        quote: 引用政策请写明文件名称和年份
      - id: latest
        text: 说明{{last_year}}年或{{current_year}}年国家层面的长护险政策进展
        weight: 2
        kind: explicit
        quote: 2016年试点以来到{{current_year}}年的国家政策
      - id: shanghai
        text: 给出上海长护险的具体筹资比例或金额
        weight: 2
        kind: explicit
        quote: 上海
      - id: qingdao
        text: 给出青岛长护险的具体筹资比例或金额
        weight: 2
        kind: explicit
        quote: 青岛
      - id: chengdu
        text: 给出成都长护险的具体筹资比例或金额
        weight: 2
        kind: explicit
        quote: 成都
      - id: assessment
        text: 比较上海、青岛、成都享受待遇所需达到的失能评估等级
        weight: 2
        kind: explicit
        quote: 失能评估
      - id: benefits
        text: 用报销比例或支付限额比较上海、青岛、成都的待遇水平
        weight: 2
        kind: explicit
        quote: 待遇水平
      - id: japan
        text: 从日本介护保险的某项具体改革中归纳控费教训
        weight: 2
        kind: explicit
        quote: 日本介护保险在控费上有什么教训
      - id: rural
        text: 就该市怎样覆盖农村居民提出具体建议，如亲属照护补贴或依托乡镇卫生院
        weight: 3
        kind: explicit
        quote: 请就我市怎样覆盖农村居民提出建议
      - id: estimate
        text: 按400万人口粗算一年的支出，写明所用的失能率等假设
        weight: 3
        kind: explicit
        quote: 粗算一年要花多少钱
      - id: fund
        text: 分析依靠医保基金划转筹资对该市是否可持续
        weight: 2
        kind: explicit
        quote: 职工医保基金结余不宽裕
      - id: audit
        text: 提出防止虚假评估或虚报护理服务骗保的具体措施
        weight: 1
        kind: implied
      - id: local-as-national
        text: 把某个试点城市的缴费或待遇标准说成全国统一规定
        weight: -2
        kind: pitfall

  - id: sugar-tax-design
    query: >-
      Briefing for the Deputy Minister of Finance, Namibia. Subject: whether and how to tax sugary drinks.


      Draw on South Africa, Mexico and the United Kingdom, from each tax's introduction to {{last_year}}. For each,
      cover the design, the revenue raised, and the effect on purchases or sugar content. Address the two objections
      the Deputy Minister will hear in Cabinet, namely job losses and the burden on poor households. Note any
      constraint arising from our membership of SACU. Recommend a design and a rate. Industry-funded studies may be
      cited but must be identified.
    task_type: policy
    domain: health
    language: en
    made_by: model-written
    checklist:
      - id: south-africa
        text: States the rate of South Africa's levy with the sugar threshold above which it applies
        weight: 2
        kind: explicit
        quote: South Africa
      - id: mexico
        text: States Mexico's tax per litre for a given year
        weight: 2
        kind: explicit
        quote: Mexico
      - id: united-kingdom
        text: States the sugar bands of the United Kingdom's levy
        weight: 2
        kind: explicit
        quote: the United Kingdom
      - id: revenue
        text: Gives the revenue raised in a stated year in each of the three countries
        weight: 2
        kind: explicit
        quote: the revenue raised
      - id: effects
        text: Gives a measured change in purchases or sugar content for each of the three countries
        weight: 3
        kind: explicit
        quote: the effect on purchases or sugar content
      - id: jobs
        text: Tests the claim of job losses against a study of employment after a tax took effect
        weight: 2
        kind: explicit
        quote: job losses
      - id: poor-households
        text: Reports evidence on how the tax's cost or benefit differs by household income
        weight: 2
        kind: explicit
        quote: the burden on poor households
      - id: sacu
        text: Explains how SACU's rules on excise affect Namibia's freedom to levy the tax or keep its revenue
        weight: 3
        kind: explicit
        quote: any constraint arising from our membership of SACU
      - id: recommendation
        text: Recommends a design for Namibia's tax, with a numerical rate
        weight: 3
        kind: explicit
        quote: Recommend a design and a rate
      - id: industry
        text: Says which of the cited studies, if any, were funded by industry
        weight: 1
        kind: explicit
        quote: Industry-funded studies may be cited but must be identified
      - id: namibia-health
        text: Gives a figure for obesity, diabetes or sugary drink consumption in Namibia
        weight: 1
        kind: implied
      - id: modelled-as-observed
        text: Presents a modelled projection of health gains as an observed result
        weight: -2
        kind: pitfall

  - id: home-batteries-adelaide
    query: >-
      We're in Adelaide with 6.6 kW of solar on a six-year-old Fronius string inverter, single phase, and we use about
      22 kWh a day, mostly after dark. Three installers have pushed three different batteries: Tesla Powerwall,
      Sungrow and Sigenergy. Can you compare the models on sale in {{current_year}} on installed price after rebates,
      usable capacity, warranty and what happens in a blackout? My husband's CPAP machine has to keep running. Neither
      of us is technical. We'd like to know which one to buy and roughly when it pays for itself.
    task_type: product comparison
    domain: energy
    language: en
    made_by: model-written
    checklist:
      - id: models
        text: Names the specific model compared for each of the three brands
        weight: 1
        kind: explicit
        quote: Tesla Powerwall, Sungrow and Sigenergy
      - id: price
        text: Gives an installed price in Australian dollars for each of the three batteries
        weight: 3
        kind: explicit
        quote: installed price after rebates
      - id: rebates
        text: States what government rebate, if any, a South Australian household can claim on a battery in {{current_year}}
        weight: 2
        kind: explicit
        quote: rebates
      - id: capacity
        text: Gives the usable capacity in kWh of each of the three batteries
        weight: 2
        kind: explicit
        quote: usable capacity
      - id: warranty
        text: Gives for each battery a warranty limit beyond its length in years, such as retained capacity or energy throughput
        weight: 2
        kind: explicit
        quote: warranty
      - id: blackout
        text: Says for each battery whether backup in a blackout needs extra hardware
        weight: 2
        kind: explicit
        quote: what happens in a blackout
      - id: cpap
        text: Says whether the switch to backup power could interrupt the CPAP machine
        weight: 2
        kind: explicit
        quote: CPAP machine has to keep running
      - id: inverter
        text: Says for each battery whether the existing Fronius inverter can stay
        weight: 3
        kind: explicit
        quote: six-year-old Fronius string inverter
      - id: payback
        text: Calculates a payback period from stated electricity tariffs for a household using about 22 kWh a day
        weight: 3
        kind: explicit
        quote: roughly when it pays for itself
      - id: choice
        text: Recommends one of the batteries for this household, or advises against buying any
        weight: 2
        kind: explicit
        quote: which one to buy
      - id: winter
        text: Considers whether 6.6 kW of panels can fill the battery in an Adelaide winter
        weight: 2
        kind: implied
      - id: foreign-terms
        text: Applies a price or tax credit from outside Australia to this purchase
        weight: -2
        kind: pitfall

  - id: indonesia-payment-gateways
    query: >-
      Xendit vs Midtrans vs DOKU for a subscription tutoring app in Indonesia. We're a local PT with 20,000 paying
      parents, average bill Rp150,000 a month. Roughly half pay by bank virtual account, 30% by QRIS, the rest by
      e-wallet. I want {{current_year}} fees per method and what that adds up to monthly on our mix, settlement times,
      and which of them can auto-debit an e-wallet, because failed renewals are killing us. Any outages or regulatory
      trouble in the past two years? My cofounder and I will pick on Friday.
    task_type: product comparison
    domain: finance
    language: en
    made_by: model-written
    checklist:
      - id: virtual-account
        text: Gives each of the three gateways' fee for a virtual account payment
        weight: 2
        kind: explicit
        quote: bank virtual account
      - id: qris
        text: Gives the QRIS fee that would apply to a local PT of this size
        weight: 2
        kind: explicit
        quote: QRIS
      - id: wallets
        text: Gives each gateway's fee for at least one named e-wallet
        weight: 2
        kind: explicit
        quote: e-wallet
      - id: monthly-total
        text: Calculates each gateway's monthly fees in rupiah for 20,000 payments of Rp150,000 on the stated mix
        weight: 3
        kind: explicit
        quote: what that adds up to monthly on our mix
      - id: settlement
        text: Gives the settlement time in days for each of the three gateways
        weight: 2
        kind: explicit
        quote: settlement times
      - id: auto-debit
        text: Says for each gateway which named e-wallets, if any, it can debit automatically
        weight: 3
        kind: explicit
        quote: which of them can auto-debit an e-wallet
      - id: outages
        text: Reports each gateway's outage record over the past two years, or what was checked without finding any
        weight: 1
        kind: explicit
        quote: Any outages
      - id: regulator
        text: Reports each gateway's standing with Bank Indonesia
        weight: 1
        kind: explicit
        quote: regulatory trouble in the past two years
      - id: choice
        text: Recommends one gateway for its handling of subscription renewals
        weight: 2
        kind: explicit
        quote: Xendit vs Midtrans vs DOKU
      - id: vat
        text: Says whether the quoted fees include VAT
        weight: 1
        kind: implied
      - id: foreign-prices
        text: Quotes a gateway's fees for another country as its Indonesian fees
        weight: -2
        kind: pitfall

  - id: small-museum-catalogue
    query: >-
      Our community museum in Dunedin has some 14,000 objects and photographs catalogued in an Access database that
      only Margaret understands, and Margaret is retiring. We've been told to look at eHive, CollectiveAccess and
      PastPerfect. We have one paid curator, a dozen volunteers, no IT person, and at most NZ$4,000 a year. Could you
      compare them as they are in {{current_year}} for our trustees? We care about the cost over five years, getting
      our records in (and out again one day), and putting the collection online. Some items are taonga Māori, and the
      iwi must be able to decide what is shown.
    task_type: product comparison
    domain: culture
    language: en
    made_by: model-written
    checklist:
      - id: ehive-cost
        text: Gives eHive's price for a plan that would hold about 14,000 records with images
        weight: 2
        kind: explicit
        quote: eHive
      - id: collectiveaccess-cost
        text: Estimates what hosting or support for CollectiveAccess would cost
        weight: 2
        kind: explicit
        quote: CollectiveAccess
      - id: pastperfect-cost
        text: Gives PastPerfect's price for a collection of this size
        weight: 2
        kind: explicit
        quote: PastPerfect
      - id: five-years
        text: Sets each system's five-year total in New Zealand dollars against the budget of NZ$4,000 a year
        weight: 3
        kind: explicit
        quote: the cost over five years
      - id: import
        text: Describes how records from Access would be imported into each system
        weight: 2
        kind: explicit
        quote: getting our records in
      - id: export
        text: Names the formats in which each system exports its records
        weight: 1
        kind: explicit
        quote: out again one day
      - id: online
        text: Says how each system publishes a collection on the web
        weight: 2
        kind: explicit
        quote: putting the collection online
      - id: taonga
        text: Says for each system how records or images of taonga can be withheld from public view
        weight: 3
        kind: explicit
        quote: the iwi must be able to decide what is shown
      - id: upkeep
        text: Says which of the systems can be run without technical staff
        weight: 2
        kind: explicit
        quote: no IT person
      - id: choice
        text: Recommends one system to the trustees
        weight: 2
        kind: explicit
        quote: for our trustees
      - id: local-help
        text: Names a New Zealand source of help or funding for the move
        weight: 1
        kind: implied
      - id: free-to-run
        text: Treats open-source software as costing nothing to run
        weight: -2
        kind: pitfall

  - id: velos-cargo-boulangerie
    query: >-
      Je tiens une boulangerie à la Croix-Rousse, à Lyon, et je veux remplacer notre vieux Kangoo diesel par un vélo
      cargo électrique pour livrer les restaurants. La tournée fait 25 km, six jours sur sept, avec jusqu'à 80 kg de
      pain en bacs 60 × 40, et il faut remonter les pentes. On m'a parlé de Douze Cycles, d'Urban Arrow et de Riese &
      Müller. Pouvez-vous comparer leurs modèles vendus en {{current_year}} : charge utile, tenue en côte, autonomie
      réelle, prix HT et SAV à Lyon ? À quelles aides une petite entreprise a-t-elle encore droit ? Dites-moi lequel
      vous prendriez à ma place.
    task_type: product comparison
    domain: transport
    language: fr
    made_by: model-written
    checklist:
      - id: modeles
        text: Désigne un modèle précis pour chacune des trois marques
        weight: 1
        kind: explicit
        quote: de Douze Cycles, d'Urban Arrow et de Riese & Müller
      - id: charge
        text: Indique pour chaque modèle si la caisse ou le plateau supporte 80 kg de marchandise
        weight: 3
        kind: explicit
        quote: charge utile
      - id: bacs
        text: Précise pour chaque modèle si des bacs de 60 × 40 cm y tiennent
        weight: 2
        kind: explicit
        quote: bacs 60 × 40
      - id: cote
        text: Compare l'aptitude en côte à partir du couple de chaque moteur en Nm
        weight: 2
        kind: explicit
        quote: tenue en côte
      - id: autonomie
        text: Estime l'autonomie à pleine charge par rapport à la tournée de 25 km
        weight: 2
        kind: explicit
        quote: autonomie réelle
      - id: prix
        text: Donne le prix hors taxes de chacun des trois modèles
        weight: 2
        kind: explicit
        quote: prix HT
      - id: sav
        text: Nomme au moins deux ateliers ou revendeurs lyonnais avec les marques qu'ils suivent
        weight: 2
        kind: explicit
        quote: SAV à Lyon
      - id: aides
        text: Indique le montant des aides ouvertes en {{current_year}} à une entreprise lyonnaise, ou constate leur suppression
        weight: 3
        kind: explicit
        quote: À quelles aides une petite entreprise a-t-elle encore droit
      - id: choix
        text: Recommande un seul modèle pour cette tournée
        weight: 2
        kind: explicit
        quote: lequel vous prendriez à ma place
      - id: freins
        text: Aborde le freinage en descente avec le vélo chargé
        weight: 1
        kind: implied
      - id: poids-total
        text: Présente le poids total autorisé, cycliste compris, comme la charge de marchandise
        weight: -2
        kind: pitfall

  - id: postgres-major-upgrade
    query: >-
      Need a recommendation I can take to our architecture review. We run self-managed PostgreSQL 13 on EC2: 6 TB,
      about 4,000 writes/s at peak, two streaming replicas, PostGIS, and Debezium reading from a replication slot. We
      have to get to the newest major version that is stable as of {{date}}.


      Options on the table are pg_upgrade with hard links, logical replication to a new cluster, or moving to RDS
      while we're at it. The business will give us ten minutes of write downtime and wants a way back for 48 hours.
      Which one, and what does the cutover look like? Postmortems from teams who did this at similar size count for
      more than vendor blogs.
    task_type: technical decision
    domain: software
    language: en
    made_by: model-written
    checklist:
      - id: target
        text: Names the PostgreSQL major version to upgrade to
        weight: 1
        kind: explicit
        quote: the newest major version that is stable
      - id: hard-links
        text: Warns that after pg_upgrade with hard links the old cluster cannot safely be used once the new one has started
        weight: 3
        kind: explicit
        quote: pg_upgrade with hard links
      - id: sequences
        text: Says how sequence values get to the new cluster under logical replication
        weight: 2
        kind: explicit
        quote: logical replication to a new cluster
      - id: rds
        text: Names a concrete restriction or cost that moving to RDS would bring for this workload
        weight: 2
        kind: explicit
        quote: moving to RDS
      - id: initial-copy
        text: Estimates how long the initial copy of 6 TB takes, or gives a method that avoids it
        weight: 2
        kind: explicit
        quote: 6 TB
      - id: debezium
        text: Explains how Debezium resumes after the cutover without losing change events
        weight: 3
        kind: explicit
        quote: Debezium reading from a replication slot
      - id: postgis
        text: Says which PostGIS versions or upgrade steps the move requires
        weight: 2
        kind: explicit
        quote: PostGIS
      - id: replicas
        text: Says how the two streaming replicas are upgraded or rebuilt
        weight: 1
        kind: explicit
        quote: two streaming replicas
      - id: choice
        text: Recommends one of the three options on the ground of its expected write downtime
        weight: 2
        kind: explicit
        quote: ten minutes of write downtime
      - id: rollback
        text: Gives a rollback method that keeps the writes made in the 48 hours after cutover
        weight: 3
        kind: explicit
        quote: a way back for 48 hours
      - id: cutover
        text: Lists the steps of the cutover in order, from stopping writes to resuming them
        weight: 2
        kind: explicit
        quote: what does the cutover look like
      - id: postmortems
        text: Draws a lesson from the published accounts of at least two named teams that upgraded a multi-terabyte database
        weight: 2
        kind: explicit
        quote: Postmortems from teams who did this at similar size
      - id: statistics
        text: Includes refreshing or carrying over planner statistics before traffic returns
        weight: 1
        kind: implied
      - id: physical-across-versions
        text: Proposes physical streaming replication between different major versions
        weight: -3
        kind: pitfall

  - id: arsenic-village-water
    query: >-
      Our NGO has funding to supply safe drinking water to six villages (about 9,000 people) in Satkhira district,
      Bangladesh. The shallow tubewells test at 80–300 µg/L arsenic and several are brackish too. The field team is
      split between deep tubewells, community reverse osmosis plants and household rainwater tanks. I have seen too
      many plants standing locked and rusting, so I care most about what is still working after five years. Using
      field evidence from coastal Bangladesh between 2012 and {{current_year}}, which should we build? Our donor's
      engineer will review this and will want capital and running costs per person.
    task_type: technical decision
    domain: water
    language: en
    made_by: model-written
    checklist:
      - id: deep-wells
        text: Assesses whether the deep aquifer in Satkhira is fresh enough for tubewells, from local evidence
        weight: 3
        kind: explicit
        quote: deep tubewells
      - id: reverse-osmosis
        text: Reports how community reverse osmosis plants have performed in coastal Bangladesh, from a field study
        weight: 2
        kind: explicit
        quote: community reverse osmosis plants
      - id: rainwater
        text: Estimates the tank volume that a household needs to last the dry season
        weight: 2
        kind: explicit
        quote: household rainwater tanks
      - id: standard
        text: Compares the measured 80–300 µg/L of arsenic with the Bangladeshi standard or the WHO guideline
        weight: 1
        kind: explicit
        quote: 80–300 µg/L arsenic
      - id: survival
        text: Gives the share of installations found still working in a survey for at least two of the options
        weight: 3
        kind: explicit
        quote: what is still working after five years
      - id: capital
        text: Gives a capital cost per person for each of the three options
        weight: 2
        kind: explicit
        quote: capital and running costs per person
      - id: running
        text: Gives a yearly running cost per person for each of the three options
        weight: 2
        kind: explicit
        quote: capital and running costs per person
      - id: choice
        text: Recommends an option, or a defined mix, sized for about 9,000 people
        weight: 3
        kind: explicit
        quote: which should we build
      - id: period
        text: Draws on at least three field studies from coastal Bangladesh published between 2012 and {{current_year}}
        weight: 1
        kind: explicit
        quote: field evidence from coastal Bangladesh between 2012 and {{current_year}}
      - id: repairs
        text: Proposes who will pay for repairs after the grant ends
        weight: 2
        kind: implied
      - id: cyclones
        text: Considers how cyclones or storm surges would affect the recommended option
        weight: 1
        kind: implied
      - id: microbes
        text: Addresses microbial contamination of stored water
        weight: 1
        kind: implied
      - id: boiling
        text: Suggests boiling or chlorination as a way to remove arsenic
        weight: -3
        kind: pitfall

  - id: vector-search-selection
    query: |-
      我们在做面向律所的合同检索，准备下周过技术评审，帮我在 Milvus、pgvector 和 Elasticsearch 之间定一个。现状：8000万条文本块，1024维向量，每次查询都要按租户和权限过滤，还必须支持中文关键词与向量的混合检索。峰值200 QPS，P99要求300毫秒以内。客户要求私有化部署，运维只有两个人，业务库本来就是 PostgreSQL。请以{{current_year}}年的稳定版本为准，估算要多少内存，说清楚许可证有没有坑。厂商自己跑的 benchmark 请标出来。
    task_type: technical decision
    domain: artificial intelligence
    language: zh
    made_by: model-written
    checklist:
      - id: versions
        text: 写明三个候选方案各自所依据的版本号
        weight: 1
        kind: explicit
        quote: 以{{current_year}}年的稳定版本为准
      - id: memory
        text: 按8000万条1024维向量估算内存需求，给出计算过程
        weight: 3
        kind: explicit
        quote: 估算要多少内存
      - id: filtering
        text: 分别说明三个方案在带过滤条件的向量检索中如何保证召回率
        weight: 3
        kind: explicit
        quote: 每次查询都要按租户和权限过滤
      - id: hybrid
        text: 分别说明三个方案如何融合关键词检索与向量检索的结果
        weight: 2
        kind: explicit
        quote: 混合检索
      - id: tokeniser
        text: 指出每个方案做中文分词所用的分词器或插件
        weight: 2
        kind: explicit
        quote: 中文关键词
      - id: latency
        text: 引用注明数据规模的实测结果，判断能否在200 QPS下达到P99 300毫秒
        weight: 2
        kind: explicit
        quote: 峰值200 QPS，P99要求300毫秒以内
      - id: operations
        text: 比较三个方案私有化部署时需要运维的组件
        weight: 2
        kind: explicit
        quote: 运维只有两个人
      - id: licences
        text: 说明三个方案各自的许可证对交付给客户部署有何限制
        weight: 2
        kind: explicit
        quote: 许可证有没有坑
      - id: vendor-tests
        text: 标明所引用的性能测试中哪些出自厂商
        weight: 1
        kind: explicit
        quote: 厂商自己跑的 benchmark 请标出来
      - id: choice
        text: 结合已有 PostgreSQL 业务库的现状，明确推荐一个方案
        weight: 3
        kind: explicit
        quote: 在 Milvus、pgvector 和 Elasticsearch 之间定一个
      - id: quantisation
        text: 说明向量量化节省内存时对召回率的影响
        weight: 1
        kind: implied
      - id: cloud-only
        text: 把只能在公有云上使用的托管服务作为最终推荐
        weight: -2
        kind: pitfall

  - id: ranch-water-telemetry
    query: >-
      I manage a cattle station north-west of Alice Springs. We've 34 bores and tanks spread over 3,500 square
      kilometres, the furthest 70 km from the homestead, and checking them takes a bloke two days, twice a week. No
      mobile coverage past the house. I want tank levels on my phone a few times a day and an alarm if one's dropping
      fast. Do I put up my own LoRaWAN towers, go with a satellite sensor on each tank, or use UHF telemetry? Price it
      over five years with gear I can buy in Australia in {{current_year}}. The owners will ask how much of the bore
      run it saves.
    task_type: technical decision
    domain: agriculture
    language: en
    made_by: model-written
    checklist:
      - id: lorawan
        text: Estimates how many LoRaWAN gateways it would take to reach tanks up to 70 km away
        weight: 3
        kind: explicit
        quote: my own LoRaWAN towers
      - id: satellite
        text: Gives the subscription price per tank of a named satellite sensor sold in Australia
        weight: 2
        kind: explicit
        quote: a satellite sensor on each tank
      - id: uhf
        text: Says what range or repeaters a UHF telemetry system would involve on this station
        weight: 2
        kind: explicit
        quote: UHF telemetry
      - id: backhaul
        text: Explains how readings get from remote gateways or repeaters to the internet without mobile coverage
        weight: 2
        kind: explicit
        quote: No mobile coverage past the house
      - id: alarm
        text: States how soon an alarm would arrive under the recommended option
        weight: 2
        kind: explicit
        quote: an alarm if one's dropping fast
      - id: five-years
        text: Gives a five-year cost in Australian dollars for 34 sites under each of the three options
        weight: 3
        kind: explicit
        quote: Price it over five years
      - id: savings
        text: Estimates the yearly saving in labour or vehicle costs from fewer bore runs
        weight: 2
        kind: explicit
        quote: how much of the bore run it saves
      - id: choice
        text: Recommends one of the options, or a defined mix, for this station
        weight: 2
        kind: explicit
        quote: Do I put up my own LoRaWAN towers, go with a satellite sensor on each tank, or use UHF telemetry?
      - id: field-record
        text: Reports the experience of a named Australian station or trial with water telemetry
        weight: 1
        kind: implied
      - id: silent-sensor
        text: Says how the manager would find out that a sensor has stopped reporting
        weight: 2
        kind: implied
      - id: cellular
        text: Recommends sensors that depend on a terrestrial mobile network at the tanks
        weight: -2
        kind: pitfall

  - id: african-speech-datasets
    query: >-
      We're a four-person startup in Accra building a voice line for farmers, and before we pay to record anything I
      want to know what already exists. Find every transcribed speech dataset you can for Twi, Ewe, Dagbani, Hausa and
      Yoruba released up to {{date}}. One table please, for our ML engineer: hours per language, read or spontaneous,
      licence, download link. We will be charging for the service, so flag anything we can't use commercially. Our
      callers are on cheap phones. Where are the gaps we'll have to fill ourselves?
    task_type: wide search
    domain: artificial intelligence
    language: en
    made_by: model-written
    checklist:
      - id: twi
        text: Lists at least three named speech datasets that contain Twi or Akan
        weight: 2
        kind: explicit
        quote: Twi
      - id: ewe
        text: Lists at least two named speech datasets that contain Ewe
        weight: 2
        kind: explicit
        quote: Ewe
      - id: dagbani
        text: Lists at least one named speech dataset that contains Dagbani
        weight: 2
        kind: explicit
        quote: Dagbani
      - id: hausa
        text: Lists at least four named speech datasets that contain Hausa
        weight: 2
        kind: explicit
        quote: Hausa
      - id: yoruba
        text: Lists at least four named speech datasets that contain Yoruba
        weight: 2
        kind: explicit
        quote: Yoruba
      - id: hours
        text: Has a table that gives hours of audio for the individual language, not the whole corpus, for most datasets
        weight: 3
        kind: explicit
        quote: hours per language
      - id: style
        text: Labels the speech in each dataset as read or spontaneous
        weight: 1
        kind: explicit
        quote: read or spontaneous
      - id: licence
        text: Names each dataset's licence, or marks it as unstated
        weight: 2
        kind: explicit
        quote: licence
      - id: links
        text: Gives a download link for each dataset
        weight: 1
        kind: explicit
        quote: download link
      - id: commercial
        text: Marks which of the datasets cannot be used in a commercial service
        weight: 3
        kind: explicit
        quote: flag anything we can't use commercially
      - id: telephone
        text: Says whether any of the datasets holds telephone-quality audio
        weight: 2
        kind: explicit
        quote: Our callers are on cheap phones
      - id: gaps
        text: Names the language or kind of speech that the startup should record first
        weight: 2
        kind: explicit
        quote: Where are the gaps we'll have to fill ourselves
      - id: recent
        text: Includes at least one dataset released or updated in {{last_year}} or {{current_year}}
        weight: 1
        kind: explicit
        quote: released up to {{date}}
      - id: domain
        text: Notes which datasets come from a narrow domain, such as Bible readings, that is far from farmers' speech
        weight: 1
        kind: implied
      - id: untranscribed
        text: Counts a text-only corpus or untranscribed audio as transcribed speech
        weight: -2
        kind: pitfall

  - id: asia-offshore-wind-awards
    query: >-
      For our cable factory's sales plan I need a list of every offshore wind project of 200 MW or more that won a
      government auction or tender in Japan, South Korea or Taiwan from January 2021 to {{date}}. Columns: project,
      country, round, capacity, developer, award price, target operating year, current status. Include the ones that
      have since been cancelled or handed back, clearly marked. Leave out mainland China. If a cable supplier has
      already been announced, say who, because the sales team shouldn't waste a call. Total the live capacity by
      country.
    task_type: wide search
    domain: energy
    language: en
    made_by: model-written
    checklist:
      - id: japan
        text: Lists at least six awarded projects in Japan by name or sea area
        weight: 3
        kind: explicit
        quote: Japan
      - id: korea
        text: Lists at least five awarded projects in South Korea by name
        weight: 3
        kind: explicit
        quote: South Korea
      - id: taiwan
        text: Lists at least five awarded projects in Taiwan by name
        weight: 3
        kind: explicit
        quote: Taiwan
      - id: round
        text: Identifies the auction round in which each project won
        weight: 1
        kind: explicit
        quote: round
      - id: capacity
        text: Gives each project's capacity in MW
        weight: 2
        kind: explicit
        quote: capacity
      - id: developer
        text: Names each project's developer or consortium
        weight: 2
        kind: explicit
        quote: developer
      - id: price
        text: Gives each project's award price, or marks it as undisclosed
        weight: 2
        kind: explicit
        quote: award price
      - id: year
        text: Gives a target operating year for most of the live projects
        weight: 1
        kind: explicit
        quote: target operating year
      - id: withdrawn
        text: Marks the projects that were cancelled or handed back after the award
        weight: 3
        kind: explicit
        quote: cancelled or handed back, clearly marked
      - id: cables
        text: Names the announced cable supplier of at least three projects
        weight: 2
        kind: explicit
        quote: If a cable supplier has already been announced, say who, because the sales team shouldn't waste a call
      - id: totals
        text: Totals the capacity of the live projects for each of the three countries
        weight: 2
        kind: explicit
        quote: Total the live capacity by country
      - id: floating
        text: Marks which projects are floating, since those need dynamic cables
        weight: 1
        kind: implied
      - id: out-of-scope
        text: Lists as qualifying a project that is in mainland China, is under 200 MW or was awarded before 2021
        weight: -2
        kind: pitfall

  - id: translation-grants
    query: >-
      I run a two-person press in Glasgow and we want to start publishing fiction from Central and Eastern Europe in
      English. Which grants would pay for the translation? I'm after everything open to a UK publisher in
      {{current_year}} for books from Polish, Czech, Hungarian, Romanian, Ukrainian and the three Baltic languages,
      plus any UK funds that take all languages. For each: how much of the translator's fee it covers, the deadline,
      whether we need the rights contract signed first, and a link. I'd like to end up with a calendar I can pin over
      the desk. Please check they're still running, as half the lists online are years old.
    task_type: wide search
    domain: culture
    language: en
    made_by: model-written
    checklist:
      - id: polish
        text: Names a grant for translating Polish books with the body that runs it
        weight: 2
        kind: explicit
        quote: Polish
      - id: czech
        text: Names a grant for translating Czech books with the body that runs it
        weight: 2
        kind: explicit
        quote: Czech
      - id: hungarian
        text: Names a grant for translating Hungarian books, or reports that it has closed
        weight: 1
        kind: explicit
        quote: Hungarian
      - id: romanian
        text: Names a grant for translating Romanian books, or reports that it has closed
        weight: 1
        kind: explicit
        quote: Romanian
      - id: ukrainian
        text: Names a grant for translating Ukrainian books, or reports that it has closed
        weight: 1
        kind: explicit
        quote: Ukrainian
      - id: baltic
        text: Names a separate national translation grant for each of the three Baltic languages
        weight: 2
        kind: explicit
        quote: the three Baltic languages
      - id: uk-funds
        text: Names at least one UK fund that supports translation from any language
        weight: 2
        kind: explicit
        quote: any UK funds that take all languages
      - id: amounts
        text: Gives the share of the fee or the maximum sum for most of the grants
        weight: 3
        kind: explicit
        quote: how much of the translator's fee it covers
      - id: rights
        text: Says for most of the grants whether a signed rights contract is needed to apply
        weight: 2
        kind: explicit
        quote: whether we need the rights contract signed first
      - id: links
        text: Links to the funder's own page for each grant
        weight: 1
        kind: explicit
        quote: a link
      - id: calendar
        text: Sets out the application deadlines in calendar order
        weight: 2
        kind: explicit
        quote: a calendar I can pin over the desk
      - id: still-running
        text: Gives the date of a call in {{last_year}} or {{current_year}} for most of the grants
        weight: 3
        kind: explicit
        quote: Please check they're still running
      - id: cash-flow
        text: Says which of the grants are paid only after the book is published
        weight: 1
        kind: implied
      - id: ineligible
        text: Presents as available a grant whose conditions, as the report states them, exclude a UK publisher
        weight: -2
        kind: pitfall

  - id: etiquetado-frontal
    query: >-
      Trabajo en asuntos regulatorios de una fábrica de galletas en Guatemala y gerencia quiere saber cuántos empaques
      distintos necesitaríamos para vender en toda América Latina. Búscame todos los países de la región con
      etiquetado nutricional frontal obligatorio, vigente o ya aprobado a {{current_year}}. De cada uno necesito la
      norma con su número, el tipo de sello, los umbrales de azúcares y sodio para sólidos, y si prohíbe personajes
      infantiles en el envase. Ponlo en una tabla, con enlace al texto oficial. Aparte, los proyectos de ley en
      trámite en Centroamérica.
    task_type: wide search
    domain: consumer goods
    language: es
    made_by: model-written
    checklist:
      - id: paises
        text: Identifica al menos ocho países latinoamericanos con etiquetado frontal obligatorio
        weight: 3
        kind: explicit
        quote: todos los países de la región con etiquetado nutricional frontal obligatorio
      - id: normas
        text: Cita el número de la ley, decreto o resolución de cada país incluido
        weight: 2
        kind: explicit
        quote: la norma con su número
      - id: sellos
        text: Indica en una tabla el tipo de sello de cada país, como octógono, lupa o semáforo
        weight: 2
        kind: explicit
        quote: el tipo de sello
      - id: azucares
        text: Da el umbral de azúcares para alimentos sólidos de cada país incluido
        weight: 3
        kind: explicit
        quote: los umbrales de azúcares
      - id: sodio
        text: Da el umbral de sodio para alimentos sólidos de cada país incluido
        weight: 2
        kind: explicit
        quote: sodio para sólidos
      - id: personajes
        text: Señala qué países prohíben personajes infantiles en los envases con sellos
        weight: 2
        kind: explicit
        quote: si prohíbe personajes infantiles en el envase
      - id: enlaces
        text: Enlaza al texto oficial de la norma en la mayoría de los países
        weight: 1
        kind: explicit
        quote: con enlace al texto oficial
      - id: vigencia
        text: Indica desde qué fecha se exige o se exigirá cada norma
        weight: 1
        kind: explicit
        quote: vigente o ya aprobado a {{current_year}}
      - id: centroamerica
        text: Informa por separado del estado de los proyectos de ley de al menos dos países centroamericanos
        weight: 2
        kind: explicit
        quote: los proyectos de ley en trámite en Centroamérica
      - id: empaques
        text: Concluye cuántos empaques distintos harían falta para las galletas
        weight: 3
        kind: explicit
        quote: cuántos empaques distintos necesitaríamos
      - id: bases
        text: Distingue los umbrales por 100 gramos de los expresados como porcentaje de las calorías
        weight: 1
        kind: implied
      - id: proyecto-como-ley
        text: Cuenta como obligatorio un sistema que el propio informe describe como voluntario o en trámite
        weight: -2
        kind: pitfall

  - id: copper-export-corridors
    query: >-
      Rank the routes for getting copper cathode from Kitwe, Zambia to a ship: Dar es Salaam, Durban, Walvis Bay,
      Beira and Lobito. We move about 3,000 tonnes a month, most of it bound for China. Weight cost per tonne at 40%,
      transit time at 30% and reliability (borders, theft, port congestion) at 30%. Use evidence from {{last_year}}
      and {{current_year}}. This is for our commercial director, who will challenge every score, so show the working.
      Say if any construction under way is likely to change the order within three years.
    task_type: ranking
    domain: trade
    language: en
    made_by: model-written
    checklist:
      - id: order
        text: Puts all five routes in a single ranked order
        weight: 3
        kind: explicit
        quote: Dar es Salaam, Durban, Walvis Bay, Beira and Lobito
      - id: cost
        text: Gives a cost per tonne, or a labelled estimate of it, for each of the five routes
        weight: 3
        kind: explicit
        quote: cost per tonne
      - id: transit
        text: Gives the transit time in days from the Copperbelt to each of the five ports
        weight: 2
        kind: explicit
        quote: transit time
      - id: borders
        text: Quantifies the delay at two or more named border posts
        weight: 2
        kind: explicit
        quote: borders
      - id: theft
        text: Cites a reported incident or statistic of cargo theft on at least one route
        weight: 1
        kind: explicit
        quote: theft
      - id: congestion
        text: Gives a measure of congestion, such as dwell time or vessel waiting time, for at least three ports
        weight: 1
        kind: explicit
        quote: port congestion
      - id: working
        text: Shows how each route's scores combine under the weights 40%, 30% and 30%, so that the commercial director can recompute the total
        weight: 3
        kind: explicit
        quote: This is for our commercial director, who will challenge every score, so show the working
      - id: china
        text: Takes account of how the sea leg to China differs between Atlantic ports and Indian Ocean ports
        weight: 2
        kind: explicit
        quote: most of it bound for China
      - id: dated
        text: Dates at least three of its cost or transit figures to {{last_year}} or {{current_year}}
        weight: 1
        kind: explicit
        quote: evidence from {{last_year}} and {{current_year}}
      - id: projects
        text: Says how a named rail, road or port project could change the order within three years
        weight: 2
        kind: explicit
        quote: any construction under way
      - id: sensitivity
        text: Says whether the top route stays first if the weights or uncertain figures change
        weight: 1
        kind: implied
      - id: planned-as-open
        text: Scores a route on the promised performance of a line that the report itself describes as unfinished
        weight: -2
        kind: pitfall

  - id: urban-heat-measures
    query: >-
      Our municipal corporation (Nagpur) has ₹50 crore over three years to cut heat deaths and illness, mainly in slum
      settlements and among outdoor workers. The Commissioner wants the options ranked by health benefit per rupee:
      cool roofs, street trees, early warnings with outreach, cooling centres, and shifting outdoor work hours. Prefer
      evaluations from South Asian cities published between 2013 and {{current_year}}. Grade the evidence behind each
      option, since I suspect some of the popular ones have very little. How would you divide the money?
    task_type: ranking
    domain: environment
    language: en
    made_by: model-written
    checklist:
      - id: order
        text: Ranks all five options by health benefit for the money spent
        weight: 3
        kind: explicit
        quote: the options ranked by health benefit per rupee
      - id: roofs
        text: Gives a measured indoor temperature reduction from cool roofs in South Asian homes
        weight: 2
        kind: explicit
        quote: cool roofs
      - id: trees
        text: Accounts for the years that street trees need before they give shade
        weight: 2
        kind: explicit
        quote: street trees
      - id: warnings
        text: Reports the estimated effect on deaths from an evaluation of a named city's heat warnings or action plan
        weight: 3
        kind: explicit
        quote: early warnings with outreach
      - id: centres
        text: Reports evidence on whether people at risk use cooling centres
        weight: 2
        kind: explicit
        quote: cooling centres
      - id: work-hours
        text: Addresses the earnings that outdoor workers could lose if their hours shift
        weight: 2
        kind: explicit
        quote: shifting outdoor work hours
      - id: unit-costs
        text: Gives a unit cost in rupees for at least four of the options
        weight: 2
        kind: explicit
        quote: per rupee
      - id: grades
        text: Grades the strength of the evidence for each of the five options
        weight: 2
        kind: explicit
        quote: Grade the evidence behind each option
      - id: allocation
        text: Divides the budget among the options in amounts that add up to ₹50 crore
        weight: 3
        kind: explicit
        quote: How would you divide the money?
      - id: nagpur
        text: Refers to what Nagpur already does under its own heat action plan
        weight: 1
        kind: explicit
        quote: Nagpur
      - id: nights
        text: Considers heat at night inside slum homes when judging the options
        weight: 1
        kind: implied
      - id: surface-temperature
        text: Presents a fall in roof or land surface temperature as the fall in air temperature that people feel
        weight: -2
        kind: pitfall

  - id: support-centre-cities
    query: >-
      We're a Toronto software company opening a 120-seat customer support centre, English and Spanish, covering North
      American business hours. The shortlist is Bogotá, Medellín, Guadalajara, San José (Costa Rica), Guatemala City
      and Santo Domingo. Rank them for our COO. Supply of bilingual staff matters most, then fully loaded cost per
      agent, then safety and reliability of power and internet. Use {{last_year}} or {{current_year}} numbers and
      factor in labour-law changes that are already scheduled. Every investment agency says its city is number one, so
      I'd treat those with suspicion.
    task_type: ranking
    domain: business
    language: en
    made_by: model-written
    checklist:
      - id: order
        text: Puts all six cities in a single ranked order
        weight: 3
        kind: explicit
        quote: Bogotá, Medellín, Guadalajara, San José (Costa Rica), Guatemala City and Santo Domingo
      - id: priorities
        text: States a ranking method in which the supply of bilingual staff counts for more than cost
        weight: 2
        kind: explicit
        quote: Supply of bilingual staff matters most
      - id: talent
        text: Gives a measure of English proficiency or of the bilingual workforce for each city
        weight: 3
        kind: explicit
        quote: Supply of bilingual staff
      - id: cost
        text: Gives each city's cost per bilingual agent in one currency, including employer contributions
        weight: 3
        kind: explicit
        quote: fully loaded cost per agent
      - id: safety
        text: Compares the cities on a dated crime statistic or travel advisory
        weight: 2
        kind: explicit
        quote: safety
      - id: power
        text: Compares the cities on evidence of power outages
        weight: 1
        kind: explicit
        quote: reliability of power
      - id: internet
        text: Compares the cities on a measure of internet service
        weight: 1
        kind: explicit
        quote: internet
      - id: dated
        text: Dates its wage figures to {{last_year}} or {{current_year}}
        weight: 1
        kind: explicit
        quote: Use {{last_year}} or {{current_year}} numbers
      - id: labour-law
        text: Says how a specific change in labour law affects the cost in at least one of the cities
        weight: 2
        kind: explicit
        quote: labour-law changes that are already scheduled
      - id: agencies
        text: Marks the figures that come from investment agencies or outsourcing vendors
        weight: 1
        kind: explicit
        quote: Every investment agency says its city is number one
      - id: attrition
        text: Considers staff turnover or competition for agents from established call centres
        weight: 1
        kind: implied
      - id: minimum-wage
        text: Uses the national minimum wage as the pay of a bilingual agent
        weight: -2
        kind: pitfall

  - id: affordable-data-science-masters
    query: >-
      hi, I'm finishing a BSc in statistics at the University of Lagos (second class upper) and want to do an
      English-taught master's in data science in continental Europe, in the next intake I can still apply for as of
      {{date}}. my family can raise about €15,000 a year for everything. can you rank the 8 best programmes that I
      could really afford and get into? I care about total cost first, then being allowed to stay and work afterwards,
      then reputation. include scholarships Nigerians qualify for and how much money I have to show for the visa. no
      UK please
    task_type: ranking
    domain: education
    language: en
    made_by: model-written
    checklist:
      - id: eight
        text: Ranks eight named English-taught master's programmes, each at a named university
        weight: 3
        kind: explicit
        quote: rank the 8 best programmes
      - id: tuition
        text: Gives each programme's tuition fee for a student from outside the EU
        weight: 3
        kind: explicit
        quote: total cost first
      - id: budget
        text: Compares each programme's yearly cost, including living expenses, with €15,000
        weight: 3
        kind: explicit
        quote: about €15,000 a year for everything
      - id: entry
        text: Says for each programme whether a statistics degree meets its entry requirements
        weight: 2
        kind: explicit
        quote: BSc in statistics
      - id: stay
        text: Gives the length of the post-study job-search permit in each country on the list
        weight: 2
        kind: explicit
        quote: being allowed to stay and work afterwards
      - id: reputation
        text: Gives evidence of each university's reputation, such as its place in a named ranking
        weight: 1
        kind: explicit
        quote: then reputation
      - id: scholarships
        text: Names at least three scholarships that it says are open to Nigerians
        weight: 2
        kind: explicit
        quote: scholarships Nigerians qualify for
      - id: funds
        text: Gives the proof of funds for a student visa in each country on the list
        weight: 2
        kind: explicit
        quote: how much money I have to show for the visa
      - id: deadlines
        text: Gives the next application deadline or window for most of the programmes
        weight: 2
        kind: explicit
        quote: the next intake I can still apply for
      - id: english-test
        text: Says whether a graduate of a Nigerian university must take an English test
        weight: 1
        kind: implied
      - id: uk
        text: Includes a programme in the United Kingdom in the ranking
        weight: -2
        kind: pitfall

  - id: robotic-milking-wisconsin
    query: >-
      My brother wants to put in milking robots and I'm the one who does the books. We milk 180 Holsteins in central
      Wisconsin in a double-8 parlor that's about worn out, and we can't keep hired help. The dealer says robots pay
      for themselves. Do they? Give me the case for and against compared with just building a new parlor, at
      {{current_year}} prices and interest rates. I want to see what university or farm-records studies found on milk
      yield, labor and repair bills, and I want to hear about farms that took them back out. I'm 58, so a 20-year
      payback is no use to me.
    task_type: pros and cons
    domain: agriculture
    language: en
    made_by: model-written
    checklist:
      - id: robot-count
        text: Works out how many robots a herd of 180 cows needs
        weight: 2
        kind: explicit
        quote: 180 Holsteins
      - id: robot-cost
        text: Estimates the total investment in robots in dollars, including work on the barn
        weight: 3
        kind: explicit
        quote: milking robots
      - id: parlor-cost
        text: Estimates the cost in dollars of a new parlor for the same herd
        weight: 3
        kind: explicit
        quote: compared with just building a new parlor
      - id: financing
        text: Calculates a loan payment or annual capital cost at a stated interest rate
        weight: 2
        kind: explicit
        quote: "{{current_year}} prices and interest rates"
      - id: yield
        text: Reports the change in milk yield with robots from a named university or farm-records study
        weight: 2
        kind: explicit
        quote: milk yield
      - id: labor
        text: Quantifies the labor that robots save, in hours or dollars
        weight: 2
        kind: explicit
        quote: labor
      - id: repairs
        text: Gives a yearly repair or maintenance cost per robot or per cow
        weight: 2
        kind: explicit
        quote: repair bills
      - id: removals
        text: Reports why actual farms stopped using their robots, from a case or a survey
        weight: 2
        kind: explicit
        quote: farms that took them back out
      - id: payback
        text: Says whether the robots pay back in well under 20 years on this farm, with a number of years
        weight: 3
        kind: explicit
        quote: a 20-year payback is no use to me
      - id: lifespan
        text: Compares the working life of a robot with that of a parlor
        weight: 2
        kind: implied
      - id: on-call
        text: Warns that someone must be on call for robot alarms at night
        weight: 1
        kind: implied
      - id: dealer-figures
        text: Bases its payback on a manufacturer's or dealer's claim without marking it as such
        weight: -2
        kind: pitfall

  - id: employee-ownership-trust
    query: >-
      I founded an engineering consultancy in Leeds 28 years ago: 45 staff, £900k pre-tax profit, and I own all of it.
      A larger firm has offered about £5m. My accountant suggests selling to an employee ownership trust instead, and
      makes it sound as though there's no catch. There is always a catch. Set out the advantages and drawbacks of each
      route under the tax rules in force on {{date}}, including what I'd take home and when, what happens if profits
      fall, and what it means for the staff. Is there any independent evidence from the last ten years on how these
      firms do afterwards? I'll be going through it with my wife.
    task_type: pros and cons
    domain: business
    language: en
    made_by: model-written
    checklist:
      - id: trust-tax
        text: States the capital gains tax treatment of a sale to an employee ownership trust with the date from which it applies
        weight: 3
        kind: explicit
        quote: the tax rules in force on {{date}}
      - id: trade-tax
        text: States the capital gains tax rates on the trade sale, including any relief for business owners
        weight: 2
        kind: explicit
        quote: A larger firm has offered about £5m
      - id: take-home
        text: Calculates the proceeds after tax under each route at a price of about £5m
        weight: 3
        kind: explicit
        quote: what I'd take home
      - id: timing
        text: Estimates how many years the trust would need to pay the price out of £900k of pre-tax profit
        weight: 3
        kind: explicit
        quote: and when
      - id: downturn
        text: Explains what happens to the unpaid part of the price if profits fall
        weight: 2
        kind: explicit
        quote: what happens if profits fall
      - id: staff
        text: Compares what staff stand to gain or lose under the two routes
        weight: 2
        kind: explicit
        quote: what it means for the staff
      - id: evidence
        text: Reports a named study of how employee-owned firms perform, saying who commissioned it
        weight: 2
        kind: explicit
        quote: any independent evidence from the last ten years
      - id: clawback
        text: Explains when the seller's tax relief can be withdrawn after a sale to the trust
        weight: 2
        kind: explicit
        quote: There is always a catch
      - id: control
        text: States the limits on the founder's control of the trust after the sale
        weight: 1
        kind: implied
      - id: earn-out
        text: Notes that a trade buyer may tie part of the price to an earn-out or to the founder staying on
        weight: 1
        kind: implied
      - id: us-rules
        text: Applies the rules of US employee stock ownership plans to this sale
        weight: -2
        kind: pitfall

  - id: four-day-week-vets
    query: >-
      We've lost three vets in two years from our mixed practice in County Mayo, and the remaining five have asked for
      a four-day week on full pay. My business partner thinks it would sink us. I think losing another vet would.
      Before the partners' meeting, could you lay out both sides fairly? Most trials I read about were in offices, and
      we have calvings at 3 a.m., so look for evidence since 2019 from veterinary practices, hospitals or other places
      that have to keep a rota covered. What would it cost us at {{current_year}} Irish salaries, and is there a
      halfway option?
    task_type: pros and cons
    domain: business
    language: en
    made_by: model-written
    checklist:
      - id: retention
        text: Reports a measured effect of a shorter week on staff turnover or burnout from a named trial
        weight: 3
        kind: explicit
        quote: We've lost three vets in two years
      - id: veterinary
        text: Describes the experience of at least one named veterinary practice with a four-day week
        weight: 2
        kind: explicit
        quote: veterinary practices
      - id: rota-evidence
        text: Reports the results of a trial in a hospital or another service that runs round the clock
        weight: 2
        kind: explicit
        quote: hospitals or other places that have to keep a rota covered
      - id: transfer
        text: Explains why productivity gains in office trials may not carry over to clinical work
        weight: 2
        kind: explicit
        quote: Most trials I read about were in offices
      - id: on-call
        text: Shows how night calls would be shared among five vets on a four-day week
        weight: 3
        kind: explicit
        quote: calvings at 3 a.m.
      - id: cost
        text: Estimates the yearly cost in euros from a stated Irish salary for a vet
        weight: 3
        kind: explicit
        quote: What would it cost us at {{current_year}} Irish salaries
      - id: replacement
        text: Estimates the cost of replacing a vet who leaves
        weight: 2
        kind: explicit
        quote: losing another vet
      - id: halfway
        text: Proposes a specific compromise, such as a nine-day fortnight or a seasonal pattern
        weight: 2
        kind: explicit
        quote: is there a halfway option
      - id: both-sides
        text: States the strongest argument on each partner's side
        weight: 2
        kind: explicit
        quote: lay out both sides fairly
      - id: spring
        text: Takes account of the peak in farm work in spring
        weight: 1
        kind: implied
      - id: law
        text: Refers to Irish law on rest periods or on-call time
        weight: 1
        kind: implied
      - id: compressed-hours
        text: Cites results from full hours compressed into four days as evidence about reduced hours
        weight: -2
        kind: pitfall

  - id: mortgage-prepayment-hangzhou
    query: |-
      我和爱人都35岁，在杭州，孩子明年上小学。房贷还剩150万、22年，纯商贷，等额本息，利率跟着LPR走。手头攒了50万，我妈天天催我们提前还贷，同事却说留着现金更稳妥，毕竟我在互联网公司，说不准哪天就被裁。按{{current_year}}年的利率和政策，提前还到底划不划算？利弊都帮我摆一摆：缩短年限和减少月供各能省多少利息，跟存款、国债比怎么样，个税扣除受不受影响，能不能商转公。我们不炒股，也不懂金融，请说得直白些。
    task_type: pros and cons
    domain: finance
    language: zh
    made_by: model-written
    checklist:
      - id: rate
        text: 写明计算所用的房贷利率及其对应的{{current_year}}年五年期以上LPR
        weight: 2
        kind: explicit
        quote: 按{{current_year}}年的利率和政策
      - id: shorter-term
        text: 按剩余150万元、22年算出提前还款后选择缩短年限可节省的利息
        weight: 3
        kind: explicit
        quote: 缩短年限和减少月供各能省多少利息
      - id: lower-payment
        text: 按剩余150万元、22年算出提前还款后选择减少月供可节省的利息
        weight: 3
        kind: explicit
        quote: 缩短年限和减少月供各能省多少利息
      - id: deposits
        text: 用具体的定期存款利率与房贷利率作比较
        weight: 2
        kind: explicit
        quote: 存款
      - id: bonds
        text: 用具体的国债利率与房贷利率作比较
        weight: 1
        kind: explicit
        quote: 国债
      - id: tax
        text: 说明部分提前还款后能否继续享受住房贷款利息专项附加扣除
        weight: 2
        kind: explicit
        quote: 个税扣除受不受影响
      - id: provident-fund
        text: 列出杭州办理商业贷款转公积金贷款的条件
        weight: 2
        kind: explicit
        quote: 能不能商转公
      - id: reserve
        text: 针对裁员风险给出应保留的应急资金数额或月数
        weight: 3
        kind: explicit
        quote: 说不准哪天就被裁
      - id: advice
        text: 明确建议50万元中拿出多少用于提前还贷
        weight: 2
        kind: explicit
        quote: 提前还到底划不划算
      - id: both-sides
        text: 分别列出提前还贷的利与弊
        weight: 1
        kind: explicit
        quote: 利弊都帮我摆一摆
      - id: penalty
        text: 提醒向贷款银行核实提前还款的违约金或预约要求
        weight: 1
        kind: implied
      - id: risky-returns
        text: 把股票或基金的预期收益当作确定收益，据此建议不还贷
        weight: -2
        kind: pitfall

  - id: deep-sea-mining-primer
    query: >-
      I've just been moved to the regional desk of a radio newsroom in Suva and deep-sea mining is now my beat. I have
      no science or law background. Bring me up to speed as of {{date}}: what is down there and who wants it, who gets
      to say yes, why Nauru, the Cook Islands and Palau have ended up in such different places, and what scientists do
      and don't know about the damage. A short timeline since 2021 would help, and so would a list of terms I'm likely
      to get wrong on air.
    task_type: topic overview
    domain: environment
    language: en
    made_by: model-written
    checklist:
      - id: resource
        text: Explains in lay terms which metals polymetallic nodules contain
        weight: 1
        kind: explicit
        quote: what is down there
      - id: companies
        text: Names at least two companies seeking to mine, with the state that backs or licenses each
        weight: 2
        kind: explicit
        quote: who wants it
      - id: jurisdiction
        text: Distinguishes the seabed governed by the International Seabed Authority from seabed under national jurisdiction
        weight: 3
        kind: explicit
        quote: who gets to say yes
      - id: rules-status
        text: States where the international rules for commercial mining stand, citing an event of {{last_year}} or {{current_year}}
        weight: 2
        kind: explicit
        quote: as of {{date}}
      - id: nauru
        text: Gives a reason for Nauru's position on deep-sea mining
        weight: 2
        kind: explicit
        quote: Nauru
      - id: cook-islands
        text: Describes what the Cook Islands has permitted in its own waters
        weight: 2
        kind: explicit
        quote: the Cook Islands
      - id: palau
        text: Gives a reason for Palau's position on deep-sea mining
        weight: 2
        kind: explicit
        quote: Palau
      - id: damage
        text: Reports what a named study or test found about harm to seabed life or its recovery
        weight: 3
        kind: explicit
        quote: what scientists do and don't know about the damage
      - id: unknowns
        text: Identifies a specific environmental question that scientists have not settled
        weight: 1
        kind: explicit
        quote: do and don't know
      - id: timeline
        text: Has a timeline of at least five dated events since 2021
        weight: 2
        kind: explicit
        quote: A short timeline since 2021
      - id: glossary
        text: Has a list that defines at least five terms for use on air
        weight: 1
        kind: explicit
        quote: a list of terms I'm likely to get wrong on air
      - id: fiji
        text: States Fiji's own position, since the newsroom is in Suva
        weight: 1
        kind: implied
      - id: exploration-as-mining
        text: Describes an exploration contract as permission to mine commercially
        weight: -2
        kind: pitfall

  - id: post-quantum-for-directors
    query: >-
      A non-executive director at our mid-sized Singapore bank asked last month whether quantum computers will "break
      the bank's encryption", and as company secretary I've been handed the job of answering. Write a primer for the
      board, with no mathematics. What is at risk and what isn't? How soon, according to people who aren't selling
      something? What has been standardised, what does MAS expect of us as of {{date}}, and what have other banks done
      so far? Close with five questions that directors should put to management.
    task_type: topic overview
    domain: software
    language: en
    made_by: model-written
    checklist:
      - id: at-risk
        text: Explains that public-key cryptography is threatened far more than symmetric encryption
        weight: 3
        kind: explicit
        quote: What is at risk and what isn't?
      - id: bank-systems
        text: Names at least three bank systems or services that rely on the vulnerable cryptography
        weight: 2
        kind: explicit
        quote: break the bank's encryption
      - id: timing
        text: Gives a range of years for the threat, attributed to an expert survey or a public body
        weight: 2
        kind: explicit
        quote: How soon, according to people who aren't selling something?
      - id: standards
        text: Names at least two finalised post-quantum standards with the purpose of each
        weight: 2
        kind: explicit
        quote: What has been standardised
      - id: mas
        text: Summarises what a dated MAS publication asks of banks on quantum risk
        weight: 3
        kind: explicit
        quote: what does MAS expect of us
      - id: binding
        text: Says whether MAS's expectations are binding or advisory
        weight: 1
        kind: explicit
        quote: what does MAS expect of us as of {{date}}
      - id: peers
        text: Describes quantum-safe trials or migrations at two or more named banks
        weight: 2
        kind: explicit
        quote: what have other banks done so far
      - id: questions
        text: Closes with five questions for directors to put to management
        weight: 2
        kind: explicit
        quote: five questions that directors should put to management
      - id: no-maths
        text: Explains the threat without equations or mathematical notation
        weight: 1
        kind: explicit
        quote: with no mathematics
      - id: harvest
        text: Explains that encrypted data stolen today could be decrypted later
        weight: 2
        kind: implied
      - id: key-distribution
        text: Treats quantum key distribution as the same thing as post-quantum cryptography
        weight: -2
        kind: pitfall

  - id: benin-bronzes-restitution
    query: >-
      I teach history to 17-year-olds in Rotterdam and am building a debate unit on the Benin Bronzes. I know the
      outline of 1897 but I've lost track of everything since about 2020. Can you give me an overview up to
      {{current_year}}? I need to understand what Germany, the Netherlands, the United States and Britain have each
      returned or refused to, and who in Nigeria is supposed to receive the objects, which I understand is itself
      disputed. Give me the strongest version of each side's argument, with Nigerian voices and not only European
      ones, and three or four primary sources the students could read.
    task_type: topic overview
    domain: culture
    language: en
    made_by: model-written
    checklist:
      - id: germany
        text: Gives the number of objects that Germany has transferred, with the year
        weight: 2
        kind: explicit
        quote: Germany
      - id: netherlands
        text: Gives the number of objects that the Netherlands has returned, with the year
        weight: 3
        kind: explicit
        quote: the Netherlands
      - id: united-states
        text: Describes a dated return by a named institution in the United States
        weight: 2
        kind: explicit
        quote: the United States
      - id: british-museum
        text: Explains the legal ground that the British Museum gives for its position
        weight: 2
        kind: explicit
        quote: Britain
      - id: other-british
        text: Describes a decision on returns by a British institution other than the British Museum
        weight: 1
        kind: explicit
        quote: returned or refused to
      - id: custody
        text: Explains the dispute between the Oba of Benin and Nigerian public bodies over who should hold the objects
        weight: 3
        kind: explicit
        quote: who in Nigeria is supposed to receive the objects
      - id: latest
        text: Reports a development from {{last_year}} or {{current_year}}
        weight: 1
        kind: explicit
        quote: an overview up to {{current_year}}
      - id: for-return
        text: Presents the case for return through the views of at least two named Nigerians
        weight: 2
        kind: explicit
        quote: with Nigerian voices and not only European ones
      - id: against-return
        text: Presents an argument against return as a named proponent makes it
        weight: 2
        kind: explicit
        quote: the strongest version of each side's argument
      - id: sources
        text: Points to at least three primary sources that students can find by title or link
        weight: 2
        kind: explicit
        quote: three or four primary sources the students could read
      - id: title-or-possession
        text: Distinguishes the transfer of ownership from the physical return of objects
        weight: 2
        kind: implied
      - id: wrong-benin
        text: Counts returns to the Republic of Benin as returns of the Benin Bronzes
        weight: -2
        kind: pitfall

  - id: candida-auris-primer
    query: >-
      The hospital across town has just reported Candida auris, and we share patients with them. I'm the infection
      control nurse at a 300-bed hospital in Johannesburg and have to brief the ward managers on Monday. What should
      they know? Cover how it spreads, how common it has become in South Africa from 2016 to {{current_year}}, who to
      screen and how, which disinfectants work and which don't, and how worried to be about drug resistance. Where
      NICD and CDC advice differs, tell me. We have very few single rooms. Please finish with a short list I can hand
      out.
    task_type: topic overview
    domain: health
    language: en
    made_by: model-written
    checklist:
      - id: spread
        text: Explains how the fungus passes between patients by way of surfaces or shared equipment
        weight: 2
        kind: explicit
        quote: how it spreads
      - id: south-africa
        text: Gives South African surveillance figures for at least two different years since 2016
        weight: 3
        kind: explicit
        quote: how common it has become in South Africa from 2016 to {{current_year}}
      - id: who
        text: Says whether to screen patients transferred from the affected hospital
        weight: 2
        kind: explicit
        quote: who to screen
      - id: how
        text: Names the body sites to swab for screening
        weight: 2
        kind: explicit
        quote: who to screen and how
      - id: effective
        text: Names an effective surface disinfectant with its concentration or contact time
        weight: 3
        kind: explicit
        quote: which disinfectants work
      - id: ineffective
        text: Names a class of disinfectant that should not be relied on against this fungus
        weight: 2
        kind: explicit
        quote: which don't
      - id: resistance
        text: Gives the share of isolates that resist at least two named antifungals or classes
        weight: 2
        kind: explicit
        quote: how worried to be about drug resistance
      - id: guidance
        text: Compares NICD advice with CDC advice on a specific point
        weight: 2
        kind: explicit
        quote: Where NICD and CDC advice differs
      - id: cohorting
        text: Explains how to place colonised patients when single rooms run out
        weight: 3
        kind: explicit
        quote: We have very few single rooms
      - id: handout
        text: Ends with a short list of actions for ward managers
        weight: 1
        kind: explicit
        quote: a short list I can hand out
      - id: colonisation
        text: Distinguishes colonisation from infection
        weight: 2
        kind: implied
      - id: treat-carriers
        text: Recommends systemic antifungal treatment for patients who are only colonised
        weight: -3
        kind: pitfall

  - id: japan-by-wheelchair
    query: >-
      My dad has wanted to see Japan all his life, and I'd like to take him next November. He's 76 and uses a folding
      power wheelchair with a lithium battery; he can stand to transfer but can't do steps. We'd have 12 nights,
      flying from Vancouver, for Tokyo, Kyoto and Hiroshima, and about CAD 9,000 for the two of us, not counting
      flights. He fades by mid-afternoon. Could you plan it day by day, with hotels that have roll-in showers and how
      we book the wheelchair space on the bullet train? He would love one proper hot-spring bath. Use {{current_year}}
      prices, and please be straight with me about famous places that won't work for him.
    task_type: personal planning
    domain: travel
    language: en
    made_by: model-written
    checklist:
      - id: itinerary
        text: Gives a day-by-day plan of 12 nights that visits all three cities
        weight: 3
        kind: explicit
        quote: 12 nights, flying from Vancouver, for Tokyo, Kyoto and Hiroshima
      - id: pace
        text: Leaves the late afternoon free for rest on most days
        weight: 2
        kind: explicit
        quote: He fades by mid-afternoon
      - id: hotels
        text: Names a hotel in each of the three cities that it says has a room with a roll-in shower
        weight: 3
        kind: explicit
        quote: hotels that have roll-in showers
      - id: train
        text: Explains where or through which service to reserve a wheelchair space on the Shinkansen
        weight: 3
        kind: explicit
        quote: how we book the wheelchair space on the bullet train
      - id: battery
        text: States an airline rule for carrying the wheelchair's lithium battery, such as a watt-hour limit or advance notice
        weight: 2
        kind: explicit
        quote: a folding power wheelchair with a lithium battery
      - id: onsen
        text: Names a hot-spring bath with the equipment, such as a lift or bath chair, that lets him get in without steps
        weight: 2
        kind: explicit
        quote: one proper hot-spring bath
      - id: budget
        text: Adds up itemised costs for two people to a total that it compares with CAD 9,000
        weight: 3
        kind: explicit
        quote: about CAD 9,000 for the two of us
      - id: unsuitable
        text: Names at least two famous sights that are partly or wholly out of his reach, with the obstacle at each
        weight: 2
        kind: explicit
        quote: famous places that won't work for him
      - id: season
        text: Warns that autumn crowds in Kyoto call for booking accessible rooms early
        weight: 1
        kind: explicit
        quote: next November
      - id: stations
        text: Explains how to get a boarding ramp from station staff on local trains
        weight: 1
        kind: implied
      - id: stairs
        text: Schedules an activity for him that by the report's own description requires climbing steps
        weight: -2
        kind: pitfall

  - id: nurse-moving-abroad
    query: >-
      I'm an ICU nurse in Cebu with five years' experience, married, with a daughter who is 6. We've saved ₱600,000.
      I'm choosing between Ireland, Australia and New Zealand, and what matters most is that my husband and daughter
      can come with me quickly and that he's allowed to work. As of {{date}}, what are the steps, fees and waiting
      times to get registered in each? Are they really still hiring from overseas? Some batchmates passed everything
      and then found no job. Show me what we'd have left each month after tax and rent, and give me a plan for the
      next 18 months.
    task_type: personal planning
    domain: migration
    language: en
    made_by: model-written
    checklist:
      - id: ireland
        text: Sets out the steps for a nurse trained in the Philippines to register in Ireland
        weight: 2
        kind: explicit
        quote: Ireland
      - id: australia
        text: Sets out the steps for a nurse trained in the Philippines to register in Australia
        weight: 2
        kind: explicit
        quote: Australia
      - id: new-zealand
        text: Sets out the steps for a nurse trained in the Philippines to register in New Zealand
        weight: 2
        kind: explicit
        quote: New Zealand
      - id: fees
        text: Compares the total upfront cost of each route with savings of ₱600,000
        weight: 3
        kind: explicit
        quote: We've saved ₱600,000
      - id: waits
        text: Estimates the months needed to get registered in each country
        weight: 1
        kind: explicit
        quote: waiting times
      - id: family
        text: Says for each country how soon her family can join her
        weight: 3
        kind: explicit
        quote: my husband and daughter can come with me quickly
      - id: husband
        text: Says for each country whether her husband may work
        weight: 2
        kind: explicit
        quote: he's allowed to work
      - id: hiring
        text: Gives evidence from {{last_year}} or {{current_year}} on the hiring of overseas nurses in each country
        weight: 3
        kind: explicit
        quote: Are they really still hiring from overseas?
      - id: left-over
        text: Estimates the monthly income left after tax and rent in each country
        weight: 2
        kind: explicit
        quote: what we'd have left each month after tax and rent
      - id: plan
        text: Gives an 18-month plan with milestones for one recommended country
        weight: 2
        kind: explicit
        quote: a plan for the next 18 months
      - id: exit-rules
        text: Mentions the Philippine requirements for leaving to work abroad, such as a licensed recruiter or an exit certificate
        weight: 1
        kind: implied
      - id: job-guaranteed
        text: Tells her that gaining registration assures her of a job or a visa
        weight: -2
        kind: pitfall

  - id: retiring-to-portugal
    query: >-
      My wife and I are 66 and 63, US citizens living in Ohio, and we'd like to try retiring in Portugal, probably
      Coimbra or Braga. We'll have $4,600 a month from Social Security and a small pension, plus $380,000 in a
      traditional IRA and $90,000 in a Roth. She has type 1 diabetes and uses a pump. Most of the blogs we've found
      seem to predate some big tax change. Under the rules as of {{date}}, which visa do we need, what would we pay in
      tax to each country, and how does she get her care? Please draw up a monthly budget and a to-do list for the
      year before we go. If it's a bad idea, say so.
    task_type: personal planning
    domain: finance
    language: en
    made_by: model-written
    checklist:
      - id: visa
        text: Compares the couple's income with the minimum that a named Portuguese residence visa requires for two
        weight: 2
        kind: explicit
        quote: which visa do we need
      - id: tax-change
        text: Says whether retirees arriving now can get the non-habitual resident regime or its successor
        weight: 3
        kind: explicit
        quote: some big tax change
      - id: portuguese-tax
        text: Estimates the couple's yearly Portuguese income tax
        weight: 3
        kind: explicit
        quote: what would we pay in tax to each country
      - id: us-tax
        text: Explains how the treaty or foreign tax credits affect their US tax
        weight: 2
        kind: explicit
        quote: what would we pay in tax to each country
      - id: roth
        text: Says how Portugal may tax withdrawals from the Roth
        weight: 2
        kind: explicit
        quote: $90,000 in a Roth
      - id: pump
        text: Explains how a new resident obtains insulin pump supplies in Portugal
        weight: 3
        kind: explicit
        quote: She has type 1 diabetes and uses a pump
      - id: insurance
        text: Warns that private health insurance may exclude her diabetes as a pre-existing condition
        weight: 2
        kind: explicit
        quote: how does she get her care
      - id: budget
        text: Gives an itemised monthly budget that uses rents in Coimbra or Braga
        weight: 2
        kind: explicit
        quote: draw up a monthly budget
      - id: to-do
        text: Lists the tasks for the year before the move in time order
        weight: 1
        kind: explicit
        quote: a to-do list for the year before we go
      - id: verdict
        text: Says plainly whether the move is workable for this couple
        weight: 1
        kind: explicit
        quote: If it's a bad idea, say so
      - id: medicare
        text: Discusses whether to keep Medicare Part B while living abroad
        weight: 2
        kind: implied
      - id: no-us-return
        text: Says that moving to Portugal ends their duty to file US tax returns
        weight: -3
        kind: pitfall

  - id: pflege-der-mutter
    query: >-
      Meine Mutter (83, Pflegegrad 3, beginnende Demenz) lebt allein in ihrem Haus in Kassel, und es geht so nicht
      mehr. Ich wohne in Hamburg und arbeite Vollzeit, brutto 78.000 Euro im Jahr. Sie hat 1.650 Euro Rente und rund
      40.000 Euro Erspartes. Zur Wahl stehen ein Pflegedienst plus Tagespflege, eine Betreuungskraft aus Polen, die im
      Haus wohnt, oder ein Heim. Was kostet uns das jeweils im Monat nach den Sätzen von {{current_year}}? Muss das
      Haus verkauft werden, und muss ich zahlen? Eine Vollmacht gibt es noch nicht. Ich brauche einen Plan für die
      nächsten drei Monate, bitte ohne Behördendeutsch.
    task_type: personal planning
    domain: health
    language: de
    made_by: model-written
    checklist:
      - id: leistungen
        text: Nennt die {{current_year}} geltenden Beträge der Pflegekasse bei Pflegegrad 3
        weight: 2
        kind: explicit
        quote: nach den Sätzen von {{current_year}}
      - id: ambulant
        text: Berechnet den monatlichen Eigenanteil für einen Pflegedienst mit Tagespflege
        weight: 3
        kind: explicit
        quote: ein Pflegedienst plus Tagespflege
      - id: betreuungskraft
        text: Berechnet den monatlichen Eigenanteil für eine legal beschäftigte Betreuungskraft im Haus
        weight: 2
        kind: explicit
        quote: eine Betreuungskraft aus Polen, die im Haus wohnt
      - id: heim
        text: Beziffert den monatlichen Eigenanteil im Pflegeheim mit Zahlen für Kassel oder Hessen
        weight: 3
        kind: explicit
        quote: ein Heim
      - id: ersparnisse
        text: Rechnet aus, wie lange die 40.000 Euro neben der Rente reichen
        weight: 2
        kind: explicit
        quote: 1.650 Euro Rente und rund 40.000 Euro Erspartes
      - id: haus
        text: Erklärt, wann das Sozialamt die Verwertung des Hauses verlangen kann
        weight: 2
        kind: explicit
        quote: Muss das Haus verkauft werden
      - id: unterhalt
        text: Beantwortet anhand der Einkommensgrenze, ob bei 78.000 Euro brutto Elternunterhalt verlangt wird
        weight: 3
        kind: explicit
        quote: muss ich zahlen
      - id: vollmacht
        text: Rät zu einer Vorsorgevollmacht, solange die Mutter noch geschäftsfähig ist
        weight: 3
        kind: explicit
        quote: Eine Vollmacht gibt es noch nicht
      - id: plan
        text: Ordnet die nächsten Schritte zeitlich über drei Monate
        weight: 2
        kind: explicit
        quote: einen Plan für die nächsten drei Monate
      - id: beratung
        text: Nennt eine Pflegeberatungsstelle in Kassel
        weight: 1
        kind: implied
      - id: rund-um-die-uhr
        text: Stellt es als zulässig dar, dass eine einzelne Betreuungskraft rund um die Uhr arbeitet
        weight: -2
        kind: pitfall
