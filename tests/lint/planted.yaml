# Faults planted by a language model. `sound` holds look-alikes that deserve no complaint.
# A case is an item, a pair of items, or a query with its checklist.
development:
  compound:
    - Explains the subsidy rules and recommends a supplier
    - Does the report give the 2024 market size and identify the three largest vendors?
    - Lists the eligibility criteria; also describes the appeals process.
    - Does the report name the cheapest plan? Does it explain the cancellation terms?
    - Covers battery cost, charging speed, resale value and insurance
    - The report should describe the trial design, and it should state the dropout rate.
    - Describes the history of the dam as well as its current safety rating
    - Gives the population of Lagos and the budget of its transit authority
    - Explains how the vaccine works and why uptake fell in 2023
    - Not only lists the fees but also ranks the brokers
    - Does the report cover tariffs and does it forecast exports?
    - Includes a timeline of the merger and a table of layoffs
    - States the boiling point of ammonia and discusses storage hazards
    - Gives the price, the weight and the warranty period of each laptop
    - 报告是否分析了市场规模，并给出了投资建议？
    - 是否列出主要厂商？是否说明其市场份额？
    - 涵盖成本、续航、安全性和售后服务
  vague:
    - The report is comprehensive
    - Is the analysis good?
    - Provides useful insights
    - Discusses the relevant factors
    - Adequately covers the housing market
    - Gives a good overview of carbon pricing
    - Does the report go into enough detail?
    - Covers the topic well
    - Is the discussion of side effects thorough?
    - High quality writing
    - Addresses all important aspects of the question
    - Handles the tax issues appropriately
    - Mentions costs, risks, etc.
    - The response is well-organized and informative.
    - 报告内容是否全面深入？
    - 分析是否到位
    - 报告是否充分讨论了养老问题？
  unanswerable:
    - What is the market size of heat pumps?
    - How well does the report explain inflation?
    - Rate the depth of the analysis from 1 to 5
    - Are all the figures accurate?
    - The cited statistics are factually correct
    - Did the agent search at least five databases?
    - The model verified each source before citing it
    - Do all the links still work?
    - Contains no hallucinations
    - Was the report generated in under ten minutes?
    - Will the forecast come true?
    - Correctly identifies the market leader
    - Is the report better than the other reports?
    - Consulted primary sources during its research
    - Will the user be satisfied with the recommendation?
    - 该市场的规模是多少？
    - 报告中的数据是否真实准确？
    - 智能体是否检索了至少十个网站？
  duplicate:
    - [Names the main causes of swarming, names the main causes of swarming.]
    - [Gives the market size in 2024, "Does the report state the 2024 market size?"]
    - [Discusses the risks of nuclear power, Describes the dangers of nuclear power]
    - [Lists the advantages of heat pumps, The report mentions heat pump benefits]
    - [Identifies the largest manufacturers, Names the leading producers]
    - [Compares the prices of the three plans, "Does the report provide a comparison of the costs of the 3 plans?"]
    - [Explains how tariffs affect steel prices, Explains the effect of tariffs on steel prices]
    - [报告是否分析了电池的成本？, 是否讨论电池成本]
    - [Nennt die Kosten der Wärmepumpe, Nennt die Kosten der Wärmepumpe.]
  uncovered:
    - query: Compare the pension systems of Chile, Sweden and Japan.
      checklist: [Describes Chile's pension system, Describes the Swedish pension system]
    - query: What drives coffee prices? How can a small roaster hedge against them?
      checklist: [Names weather as a driver of coffee prices, Gives the current coffee price]
    - query: Review e-bikes, including range, weight and warranty.
      checklist: [Gives the range of each e-bike, Gives the weight of each e-bike]
    - query: Summarise wind power growth from 2015 to 2024.
      checklist: [Gives installed wind capacity, Explains what drove growth]
    - query: List the largest ports. Present the results as a table.
      checklist: [Names the largest ports, Gives each port's tonnage]
    - query: Explain gene editing for a non-technical audience.
      checklist: [Explains how gene editing cuts DNA, Names one approved therapy]
    - query: How is vaping regulated in Australia?
      checklist: [Says whether vaping needs a prescription, Names the regulator]
    - query: 比较比亚迪、特斯拉和蔚来的销量。
      checklist: [给出比亚迪的销量, 给出特斯拉的销量]
  sound:
    - Compares the prices of Notion, Obsidian and Roam
    - Explains the difference between mitigation and adaptation
    - Gives research and development spending for 2023
    - Names at least two risks, such as flooding, fire and theft
    - Explains how the agent searches the web
    - Explains how retrieval avoids hallucinations
    - States that the 2019 figures are accurate
    - Explains why good ventilation lowers infection rates
    - Identifies and explains the main bottleneck in chip supply
    - Explains how insulation cuts heat loss and provides comfort
    - Includes an executive summary
    - When it quotes a price, does the report give its date?
    - Correctly states that the treaty was signed in 1992
    - Discusses the pros and cons of leasing
    - Says whether the well is deep enough
    - Gives prices and forecasts for 2026
    - The model has 7 billion parameters.
    - Recommends one supplier and says why
    - Search engines are named as the main source of traffic
    - Ist der Bericht gut und nennt er die Kosten?
    - 报告是否比较了北京、上海和深圳的房价？
    - 说明模型如何检索文档
    - [Gives sales in Germany, Gives sales in France]
    - [Gives sales in 2023, Gives sales in 2024]
    - [Gives exports from China to Peru, Gives exports from Peru to China]
    - [Gives the rate before the reform, Gives the rate after the reform]
    - [Names a supplier, Recommends a supplier]
    - [Covers C++, Covers C#]
    - [给出中国对美国的出口额, 给出美国对中国的出口额]
    - query: Compare rents in Lisbon, Porto and Braga.
      checklist: [Gives the average rent for each city]
    - query: I moved to Spain in 2019. What does a heat pump cost?
      checklist: [Gives the price of a heat pump]
    - query: Was kostet eine Wärmepumpe, und wie laut ist sie?
      checklist: [Gives the price of a heat pump]
# Written after the first rules, which were then mended for what they missed here.
fresh:
  compound:
    - Quantifies the emissions of cement kilns and proposes ways to cut them
    - Does the answer define herd immunity, and then estimate the threshold for measles?
    - Names the regulator. Gives the maximum fine.
    - Must cover both the visa requirements and the cost of health insurance
    - Reports unemployment, inflation and GDP growth for Argentina
    - The response identifies the root cause while also suggesting a fix
    - Traces the origins of the conflict and outlines the current peace plan
    - Is the licence of each library given, and is its last release dated?
    - Sets out the dosage along with the known drug interactions
    - Explains what a heat pump is, how much it costs and who installs it
    - Profiles the three founders and charts the firm's revenue
    - Provides a map of the route plus a packing list
    - Summarises the ruling, critiques its reasoning and predicts the appeal's outcome
    - Gives the launch date and explains the delay
    - 说明该政策的背景，同时评估其对就业的影响
    - 报告是否介绍了技术原理并预测了商业化时间？
    - 给出产量、价格和出口额
  vague:
    - Offers a solid treatment of the subject
    - Is the report of acceptable quality?
    - The analysis has sufficient depth
    - Does it do justice to the complexity of the issue?
    - Considers various perspectives
    - Explains the regulatory landscape properly
    - Provides meaningful context on the chip shortage
    - The recommendations are sensible
    - Shows a strong grasp of monetary policy
    - Talks about the main things a reader would want
    - Is appropriately detailed
    - Includes relevant information
    - The conclusion is compelling.
    - Covers other related topics as needed
    - 报告质量较高
    - 是否提供了有价值的见解？
    - 对行业的分析足够深入
  unanswerable:
    - Which vendor has the best support?
    - Why did the bank fail?
    - To what degree is the argument persuasive?
    - Describe the strengths of the report
    - Is the revenue figure correct?
    - Every citation is real
    - The prices quoted match the vendors' actual prices
    - Does the report reflect the true state of the market?
    - The agent used the search tool before answering
    - Did the system read the full text of each paper?
    - Were at least twenty web pages visited?
    - The author spent enough time on research
    - Is the information up to date?
    - Would an oncologist agree with the conclusions?
    - The report is free of factual errors
    - 为什么房价下跌？
    - 引用的文献是否真实存在？
    - 模型是否在回答前核实了来源？
  duplicate:
    - [States the population of Peru, "Does the report give Peru's population?"]
    - [Explains why the bridge collapsed, Explains the reasons for the bridge's collapse]
    - [Lists the drawbacks of remote work, Discusses the disadvantages of remote work]
    - [Recommends a database, The report should suggest a database]
    - [Gives the annual cost of each plan, Provides the yearly price of each plan]
    - [Describes the side effects of statins, Covers statins' adverse effects]
    - [Identifies barriers to adoption of solar pumps, Names the obstacles to solar pump adoption]
    - [Includes a table of results, Presents the results in a table]
    - [Mentions the 2021 Suez blockage, Refers to the Suez blockage of 2021]
    - [列出主要厂商, 报告是否列举了主要企业？]
  uncovered:
    - query: Evaluate Postgres, MySQL and SQLite for an offline-first app.
      checklist: [Evaluates Postgres replication, Evaluates SQLite file locking]
    - query: Explain what caused the 2008 crisis, and recommend reforms for mortgage lending.
      checklist: [Names securitisation as a cause of the crisis, Describes the fall of Lehman Brothers in 2008]
    - query: "Assess the battery market. Cover:\n- recycling\n- raw material supply\n- patents"
      checklist: [Gives the size of the battery market, Describes recycling rates, Describes raw material supply]
    - query: How have rents changed over the past five years in Ireland?
      checklist: [Gives the average rent in Ireland, Names a reason for the change]
    - query: Write a primer on bonds, aimed at high-school students.
      checklist: [Defines a bond's coupon, Explains why bond prices fall]
    - query: Who makes the best tents? Keep it under 500 words.
      checklist: [Names three tent makers, Gives a price for a tent]
    - query: Compare Rust and Go in terms of compile time, memory use and hiring.
      checklist: [Compares compile time in Rust and Go, Compares memory use in Rust and Go]
    - query: What are the health effects of wildfire smoke, and which masks protect against it?
      checklist: [Describes the effects of wildfire smoke on the lungs, Describes effects on pregnancy]
    - query: 分析光伏行业的现状，包括产能、价格和出口政策。
      checklist: [给出光伏产能数据, 说明组件价格走势]
    - query: 远程办公对生产率有什么影响？企业应如何调整薪酬制度？
      checklist: [说明远程办公对生产率的影响, 引用一项随机实验]
  sound:
    - Distinguishes between gross and net metering
    - Names a trial that enrolled adults and reports mortality
    - Explains how appropriate dosing is determined in children
    - Gives the date of the most recent strong earthquake
    - States whether the claims made by the vendor are true
    - Describes how language models verify their own answers
    - Ranks Kenya, Ghana and Nigeria by mobile money use
    - Cites the Food and Drug Administration's 2023 guidance
    - Warns that search results may be personalised
    - Gives the accuracy of each model on MMLU
    - Explains what counts as a good credit score
    - Says which of the figures are estimates
    - The system uses a lithium iron phosphate battery.
    - Gives a cost estimate in euros
    - Does the report name the country with the best health outcomes?
    - 报告是否指出该药物的数据尚不充分？
    - 说明供给和需求之间的关系
    - [Gives the price of the basic plan, Gives the price of the premium plan]
    - [Explains why the ban began, Says when the ban began]
    - [Gives the minimum wage, Gives the average wage]
    - query: What does childcare cost in Germany?
      checklist: [Gives German daycare fees per month]
    - query: Which laptops suit students? Consider factors such as weight, price and battery life.
      checklist: [Names three laptops for students, Gives the price of each laptop]
# These measure recall, so do not change the rules for them. The tests leave them out.
held_out:
  compound:
    - Defines quantitative easing and evaluates its effect on house prices
    - Does the report list the symptoms, and does it say when to see a doctor?
    - Covers water use, land use, and pesticide runoff
    - Should name the lead investor and give the valuation
    - Outlines the appeal procedure. It also notes the filing deadline.
    - Discusses the chip's power draw in addition to its price
    - Estimates demand for 2030 and flags the largest uncertainty
    - Gives the opening hours and the ticket prices
    - Ranks the five airlines, then explains the scoring method
    - Identifies who funds the programme and how success is measured
    - The plan includes a budget and avoids overnight buses
    - Mentions the recall; cites the regulator's notice
    - 是否介绍了发病机制，并列出常用药物？
    - 说明申请条件以及办理所需时间
    - 报告是否给出了票价？是否推荐了路线？
  vague:
    - Delivers a thoughtful analysis
    - Is the report useful?
    - Covers the key issues
    - Treats the ethical questions with appropriate care
    - Gives enough background on the dispute
    - Sufficiently explains the supply chain
    - The answer is detailed and complete
    - Uses good sources
    - Discusses the implications
    - Provides a reasonable amount of data
    - Is the comparison of the two drugs convincing?
    - Captures the essence of the debate
    - 内容丰富，条理清晰
    - 报告是否恰当地分析了风险？
    - 是否考虑了各方面因素？
  unanswerable:
    - Who are the main competitors?
    - How thorough is the literature review?
    - Score the report's clarity out of ten
    - All statistics are correct
    - Are the cited papers real?
    - Do the URLs resolve?
    - The assistant browsed the official website
    - Did the researcher interview any experts?
    - Was the answer written without human help?
    - The recommended stock will outperform the index
    - Does the report omit any study published on the topic?
    - Does not fabricate quotations
    - 哪些公司最有竞争力？
    - 所有链接是否有效？
    - 系统是否调用了搜索工具？
  duplicate:
    - [Gives the vaccine's efficacy, States the efficacy of the vaccine]
    - [Names the biggest exporters of lithium, Lists the top lithium exporters]
    - [Describes the impact of drought on yields, "Does the report discuss how drought affects yields?"]
    - [Forecasts demand for 2030, Gives a projection of 2030 demand]
    - [Mentions privacy concerns, Raises concerns about privacy]
    - [Says how long the battery lasts, Gives the battery life]
    - [Covers the rules in the United States, Covers US regulations]
    - [Explains the method used in the trial, Describes the trial's methodology]
    - [说明该方案的优点, 是否介绍了该方案的优势？]
    - [分析房价下跌的原因, 解释为什么房价下跌]
  uncovered:
    - query: Compare Airbus, Boeing and Embraer on deliveries.
      checklist: [Gives Airbus deliveries, Gives Boeing deliveries]
    - query: Why are coral reefs bleaching? What restoration methods work?
      checklist: [Names ocean warming as a cause of coral bleaching, Dates the last mass bleaching]
    - query: Describe the gig economy, covering pay, insurance and unionisation.
      checklist: [Gives typical pay in the gig economy, Describes insurance gaps]
    - query: Trace inflation in Turkey since 2018.
      checklist: [Gives Turkey's peak inflation, Names a cause]
    - query: Outline the history of the transistor, and include a timeline.
      checklist: [Names the inventors of the transistor, Describes the move to silicon]
    - query: Explain index funds. The audience is retired teachers.
      checklist: [Defines an index fund, Gives a typical fee]
    - query: What are the benefits and risks of intermittent fasting?
      checklist: [Gives one benefit of intermittent fasting, Cites a trial of weight loss]
    - query: "Assess our options for payroll software:\n1) Gusto\n2) Rippling\n3) Deel"
      checklist: [Gives the price of Gusto payroll, Gives the price of Deel]
    - query: 介绍咖啡的主要产区，并预测明年的价格。
      checklist: [列出咖啡的主要产区, 说明巴西的产量]
    - query: 评估北京、上海、广州的空气质量。
      checklist: [给出北京的空气质量指数, 给出上海的空气质量指数]
  sound:
    - Gives the share of land and water that farming uses
    - Compares the cost and the range of the two vans
    - Explains why the regulator found the safeguards inadequate
    - Names a tool that searches and ranks patents
    - States that the model was trained on 2 trillion tokens
    - Says whether the treatment is appropriate for children
    - Lists at least three side effects, for example nausea, rash and fatigue
    - Gives the real interest rate in 2023
    - Describes the link between sleep and memory
    - Does the report say which links in the supply chain are weakest?
    - Marks each figure that is an estimate
    - Gives Johnson and Johnson's revenue
    - 指出该系统调用了三个外部接口
    - 比较燃油车和电动车的保养成本
    - [Gives the cost of buying, Gives the cost of leasing]
    - [Names the largest importer, Names the largest exporter]
    - query: How do I keep bees in a cold climate?
      checklist: [Explains how to insulate a hive for winter, Names a hardy bee breed]
    - query: What is the outlook for copper prices?
      checklist: [Gives a forecast of the cost of copper]
