# Made-up pages, written by a language model, that stand in for the demo reports' sources.
- url: https://audit.example.org/skerrow-sound
  text: |
    # Value for money review: the Skerrow Sound tidal array

    Construction of the array cost £96 million, against a budget of £80 million. We trace most of the overrun to the
    foundations, which had to be redesigned after a late seabed survey.

    Output in 2023 was much weaker than in the year after, because a fault in the subsea cable halted exports for 41
    days. The repair itself was quick. Most of the delay was spent waiting for a vessel and for a calm neap tide.
- url: https://skerrow-tidal.example.com/annual-report-2024
  text: |
    # Skerrow Tidal annual report 2024

    The array opened in April 2022. It has 12 turbines, with a combined capacity of 18 MW.

    In 2024, our first full year without a major fault, the array generated 52 GWh of electricity.

    | Year | Output | Availability |
    |---|---|---|
    | 2023 | 44 GWh | 83% |
    | 2024 | 52 GWh | 95% |
- url: https://marine-lab.example.org/seal-monitoring
  text: |
    # Seals and the Skerrow Sound turbines

    In the first two years, our sonar and camera monitoring recorded no collisions between seals and turbines.

    We caution that seals avoid the channel while the rotors turn. A wider array could block their route to their
    feeding grounds, and researchers should study this before it is built.
- url: https://networks.example.net/capacity-statement
  text: |
    # Capacity statement for the northern isles

    Tides are predictable but not constant, and the island's diesel station still runs at slack water.

    The Hallin interconnector is already full at spring tides, so a second phase of the tidal array depends on its
    upgrade. As network operator, we do not expect to finish that work before 2029.
- url: https://tidal-buzz.example.net/top-ten
  status: dead
  reason: HTTP 404
- url: https://fleet-cycle.example.com/specifications
  text: |
    # Cargo bike specifications

    Before tax, the Veltrane Hauler costs €7,400 and the Ombrik C2 costs €5,900.

    The Hauler carries a payload of 180 kg, against 140 kg for the C2.

    Veltrane's frame warranty lasts five years and covers commercial use. Ombrik's lasts two years.
- url: https://freight-lab.example.org/hill-test
  text: |
    # An independent test of cargo bikes on hills

    With a full load on hills, the Hauler's range was 62 km and the C2's was 44 km.

    | Bike | Claimed range | Tested range |
    |---|---|---|
    | Hauler | 90 km | 62 km |
    | C2 | 85 km | 44 km |

    Our testers also found that the C2's hub motor overheated on long climbs. The Hauler's mid-drive did not.
- url: https://couriers.example.net/cost-survey
  status: blocked
  reason: a paywall
- url: https://safety.example.org/notices/ombrik-c2
  text: |
    # Safety notice: Ombrik C2

    Ombrik recalled 2,300 bikes in 2024 over cracked forks. Current stock has a redesigned fork, which has been in
    service for too short a time to judge.
- url: https://veltrane.example.com/warranty
  status: dead
  reason: HTTP 404
- url: https://bike-chat.example.net/thread/88
  text: |
    # Sourdough starter keeps dying

    I feed my starter rye flour every morning and keep the jar beside the oven, yet after a week it smells of vinegar
    and stops rising. One reply suggests cooler water, a cleaner jar and a second feed in the evening. Another says to
    begin again with wholemeal flour and a spoonful of pineapple juice, and to be patient through the winter.
- url: https://marrowby.example.org/bus-statistics
  text: |
    # Port Marrowby bus statistics

    Port Marrowby abolished bus fares in March 2022. Bus journeys rose from 4.6 million in 2019 to 6.9 million in 2024.
- url: https://marrowby.example.org/transport-accounts-2024
  text: |
    # Transport accounts 2024

    The fare-free scheme is funded by a workplace parking levy, and the balance is drawn from general taxation.

    | Item | Amount |
    |---|---|
    | Cost of the scheme | £5.2 million |
    | Raised by the levy | £4.1 million |
- url: https://marrowby-buses.example.com/performance
  text: |
    # How our buses performed

    Crowded buses wait longer at stops, so punctuality dropped to 79%, from 88% before the change. As operator we added
    vehicles on two routes, but a shortage of drivers has held back further growth.
- url: https://tessick.example.org/fare-free-evaluation
  text: |
    # An evaluation of fare-free buses in Port Marrowby

    Over the same period in which bus use rose by half, car traffic in the centre fell by only 4%.

    Our passenger survey explains the gap: 38% of new passengers previously walked or cycled, and just 17% had driven.
    The rest were making trips that they would not otherwise have made, most often to shops and clinics.

    The parking levy began in the same month as free travel, so this evaluation cannot say which of the two reduced
    traffic.
- url: https://marrowby-life.example.net/buses
  status: dead
  reason: HTTP 410
