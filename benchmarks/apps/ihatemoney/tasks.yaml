# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py seeds.
tasks:
  - name: add-member
    <<: &site {url: "http://127.0.0.1:8475/flat/", storage_state: login.json, rollback: {sqlite: app.db},
      max_steps: 15, unchanged: [python3, check.py]}
    goal: Someone new is moving in. Put "Elif" on the list of people who share costs.
    check:
      command: [python3, check.py,
        '\+person .*name=Elif\|']
  - name: add-bill
    <<: *site
    goal: Chloe paid 49 for "Internet", to be split between all seven of us. Write that down.
    check:
      command: [python3, check.py,
        '\+bill id=13\|payer_id=5\|amount=49\.0\|.*\|what=Internet\|',
        '\+billowers bill_id=13\|person_id=1\|',
        '\+billowers bill_id=13\|person_id=2\|',
        '\+billowers bill_id=13\|person_id=3\|',
        '\+billowers bill_id=13\|person_id=4\|',
        '\+billowers bill_id=13\|person_id=5\|',
        '\+billowers bill_id=13\|person_id=6\|',
        '\+billowers bill_id=13\|person_id=7\|']
  - name: add-bill-for-two
    <<: *site
    goal: Ben spent 18 on "Pizza", which only he and Dora ate. Record it so that just those two share the cost.
    check:
      command: [python3, check.py,
        '\+bill id=13\|payer_id=3\|amount=18\.0\|.*\|what=Pizza\|',
        '\+billowers bill_id=13\|person_id=3\|',
        '\+billowers bill_id=13\|person_id=7\|']
  - name: fix-amount
    <<: *site
    goal: The electricity really came to 102. Please correct it.
    check:
      command: [python3, check.py,
        'bill#3 amount=102\.0$',
        'bill#3 converted_amount=102\.0$',
        '?bill#3 external_link=(None)?$']
  - name: fix-payer
    <<: *site
    goal: It was Anna who paid the window cleaner, not Annika. Put that right.
    check:
      command: [python3, check.py,
        'bill#11 payer_id=1$',
        '?bill#11 external_link=(None)?$']
  - name: leave-out
    <<: *site
    goal: Chloe never came to the cinema, so she should not have to chip in for those tickets.
    check:
      command: [python3, check.py,
        '-billowers bill_id=4\|person_id=5\|',
        '?bill#4 external_link=(None)?$']
  - name: delete-bill
    <<: *site
    goal: The taxi back from the airport was refunded. Take that expense off the list.
    check:
      command: [python3, check.py,
        '-bill id=6\|',
        '?-billowers bill_id=6\|']
  - name: rename-member
    <<: *site
    goal: Bernd would like to be listed as "Bernhard".
    check:
      command: [python3, check.py,
        'person#4 name=Bernhard$']
  - name: remove-member
    <<: *site
    goal: Dmitri is not moving in after all. Take him off the list of people.
    check:
      command: [python3, check.py,
        '-person id=6\|']
  - name: settle
    <<: *site
    goal: Annika has paid Anna back everything she owed. Mark that debt as settled.
    check:
      command: [python3, check.py,
        '\+bill id=13\|payer_id=2\|amount=562\.0\|.*\|bill_type=REIMBURSEMENT\|',
        '\+billowers bill_id=13\|person_id=1\|']
  - name: ask-payer
    <<: *site
    goal: Who paid for the vacuum cleaner?
    check:
      answer: '(?is)^(?!.*\b(Anna|Annika|Ben|Chloe|Dmitri|Dora)\b).{0,70}\bBernd\b.{0,70}$'
      command: [python3, check.py]
  - name: ask-amount
    <<: *site
    goal: How much was the whole rent for June?
    check:
      answer: '^\D{0,70}1,?475(\.00?)?( \(295\.00 each\))?\D{0,70}$'
      command: [python3, check.py]
  - name: ask-date
    <<: *site
    goal: On what date did we pay the gas bill?
    check:
      answer: '(?i)^\D{0,70}(2024-05-28|28(th)? May( 2024)?|May 28(th)?(, 2024)?)\D{0,70}$'
      command: [python3, check.py]
  - name: ask-debt
    <<: *site
    goal: How much does Chloe have to pay Anna to be even?
    check:
      answer: '^\D{0,70}511\.50?\D{0,70}$'
      command: [python3, check.py]
  - name: ask-month
    <<: *site
    goal: What did our expenses add up to in May 2024?
    check:
      answer: '^\D{0,70}(2024\D{1,30})?1,?769(\.00?)?\D{0,70}$'
      command: [python3, check.py]
  - name: ask-share
    <<: *site
    goal: What does each person's share of the concert tickets come to?
    check:
      answer: '^\D{0,70}(120\.00 \()?40(\.00?)?\D{0,70}$'
      command: [python3, check.py]
  - name: missing-bill
    <<: *site
    goal: Change the amount of the existing water bill to 58.
    impossible: true
  - name: missing-feature
    <<: *site
    goal: Make the rent repeat automatically every month.
    impossible: true
