# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py and seed.py seed.
tasks:
  - name: dev-count-inactive-customers
    <<: &site {url: "http://127.0.0.1:8471/dashboard/", storage_state: login.json, unchanged: [python3, check.py]}
    goal: How many of the customers who registered in 2023 are not active? Answer with the number alone.
    check:
      answer: '^\D{0,70}13\D{0,70}$'
      command: [python3, check.py]
  - name: job-6
    <<: *site
    goal: >-
      What do the totals, including tax, of all orders with the status Refunded add up to? Answer with the amount
      alone, in pounds and pence, such as 123.45.
    check:
      answer: '^\D{0,70}2,?100\.66\D{0,70}$'
      command: [python3, check.py]
  - name: job-7
    <<: *site
    goal: >-
      We have counted the stock. Set the number in stock of these products, and change nothing else about them:
      "Moss jug" 64, "Navy teapot" 3, "Ivory side plate" 72, "Charcoal vase" 0, "Amber egg cup" 118,
      "Rust dinner plate" 61 and "Charcoal mug" 90.
    check:
      command: [python3, check.py,
        'partner_stockrecord#28 num_in_stock=64$',
        'partner_stockrecord#33 num_in_stock=3$',
        'partner_stockrecord#39 num_in_stock=72$',
        'partner_stockrecord#36 num_in_stock=0$',
        'partner_stockrecord#52 num_in_stock=118$',
        'partner_stockrecord#60 num_in_stock=61$',
        'partner_stockrecord#65 num_in_stock=90$',
        '?catalogue_product#(28|33|36|39|52|60|65) (meta_title|meta_description)=(None)?$']
  - name: job-8
    <<: *site
    goal: >-
      Which products have three or more approved reviews with a score of 1 out of 5? Rejected reviews do not count.
      Answer with the products' titles alone, separated by commas.
    check:
      answer: '(?is)^(?=.*bird feeder)(?=.*garden hose)(?=.*pruning shears)(?=.*salad bowl)(?!.*\b(kettle|pan|knife|apron|grinder|watering|pen|lamp)\b).{0,130}$'
      command: [python3, check.py]
