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
        text: Has a table of at least five studies that shows each one's design with its sample size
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
      - id: lean-is-not-muscle
        text: Explains that lean mass measured by DXA is not the same as skeletal muscle
        weight: 2
        kind: implied
      - id: animal-evidence
        text: Offers a result from animals as evidence of what happens in older patients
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
        text: Describes Barcelona's rules on tourist flat licences with the date of at least one decision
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
        text: Gives a dated figure for the number of short-term listings in Cape Town
        weight: 1
        kind: implied
      - id: trend-as-effect
        text: Concludes that a city's rule worked or failed solely from the citywide trend in rents after it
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
      - id: physical-across-versions
        text: Proposes physical streaming replication between different major versions
        weight: -3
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
      - id: untranscribed
        text: Counts a text-only corpus or untranscribed audio as transcribed speech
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
        text: Shows each route's score on each criterion combined with the weights 40%, 30% and 30%
        weight: 3
        kind: explicit
        quote: show the working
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
