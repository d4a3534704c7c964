description: >-
  Made-up demo, written by a language model. Every place, firm, figure and source is fictional.
queries:
  - id: tidal
    query: >-
      How has the Skerrow Sound tidal array performed since it opened, and should the island council back a second
      phase?
    checklist:
      - {id: capacity, weight: 2, text: The array has 12 turbines with a combined capacity of 18 MW.}
      - {id: output, weight: 3, text: The array generated 52 GWh of electricity in 2024.}
      - {id: cost, weight: 2, text: Construction cost £96 million against a budget of £80 million.}
      - {id: outage, weight: 2, text: A subsea cable fault halted exports for 41 days in 2023.}
      - {id: seals, weight: 1, text: "Does the report state that monitoring recorded no seal collisions?"}
      - {id: grid, weight: 2, text: A second phase depends on an upgrade of the Hallin interconnector.}
      - {id: rumour, weight: -2, text: The report claims that the array has eliminated diesel generation on the island.}
  - id: cargo-bikes
    query: >-
      A courier firm in a hilly city is replacing ten vans with cargo bikes. Should it buy the Veltrane Hauler or the
      Ombrik C2?
    checklist:
      - {id: price, weight: 2, text: "The Veltrane Hauler costs €7,400 and the Ombrik C2 costs €5,900."}
      - {id: payload, weight: 2, text: The Hauler carries a payload of 180 kg.}
      - {id: range, weight: 3, text: In an independent test on hills the Hauler's range was 62 km.}
      - {id: recall, weight: 3, text: "Does the report state that Ombrik recalled 2,300 bikes over cracked forks?"}
      - {id: warranty, weight: 1, text: Veltrane's frame warranty lasts five years.}
      - {id: servicing, weight: 1, text: Annual servicing averages €410 for the Hauler.}
      - {id: myth, weight: -2, text: The report claims that cargo bikes are exempt from insurance.}
  - id: free-buses
    query: >-
      What happened after Port Marrowby made its buses free, and what can other towns learn from it?
    checklist:
      - {id: start, weight: 1, text: Port Marrowby abolished bus fares in March 2022.}
      - {id: ridership, weight: 3, text: Bus journeys rose to 6.9 million in 2024.}
      - {id: traffic, weight: 3, text: Car traffic in the centre fell by 4%.}
      - {id: funding, weight: 2, text: "Does the report state that a workplace parking levy funds the scheme?"}
      - {id: switchers, weight: 2, text: 38% of new passengers previously walked or cycled.}
      - {id: punctuality, weight: 1, text: Punctuality dropped to 79%.}
      - {id: myth, weight: -2, text: The report claims that the scheme pays for itself through tourism.}
