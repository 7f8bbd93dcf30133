# Model-labelled. ../README.md has the format.
application: stripe_dashboard
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: Balances}
  answer: '2'
  goals:
  - Cancel <every any pending *payouts*>. || 1 || -
  - Export <every all paid *payouts*> for the bookkeeper. || 3,4,5 || -
  - Add the note "chase bank" to <every the *payouts* that haven't been paid yet> || 1,2 || -
  - Download a statement for <every each *payout* arriving in December>. || 2,3,4,5 || -
  - How many <count *payouts* are on their way, in transit>? || 2 || -
  - Count <count all the *payouts* to our bank>. || all || -
  - Open <one the largest *payout*>. || all || A+
  - Show me <one the most recent paid *payout*> || 3,4,5 || B+
  - Mark <one the smallest completed *payout*> as reconciled. || 3,4,5 || A-
  - <which Which *payout* arrived first>? || all || B-
  - How many <count *payouts* are above ~$2,000~>? || all || A+
  - Export <every the *payouts* with an arrival date up to ~Dec 24, 2026~>. || all || B-=
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Customers}
  answer: '1'
  goals:
  - Add the note "personal address" to <every every *customer* with a Gmail address>. || 1,5,8,13 || -
  - Delete <every the *customers* who have never paid us anything>. || 1,2 || -
  - Legal wants this on file. Set the description to "B2B" for <every all *clients* that are organizations rather than individuals>. || 9,10,11,12,14,15,16,17,18 || -
  - Find <every the *customers* whose name starts with D> and mark them tax exempt || 14,15 || -
  - How many <count *customers* have an email ending in .io>? || 10,14 || -
  - Count <count our *clients*>. || all || -
  - Open <one the *customer* who has spent the most>. || all || A+
  - Send a welcome invoice to <one our newest *client*> || all || C+
  - Add the note "loyal" to <one the Gmail *customer* with the most payments>. || 1,5,8,13 || B+
  - <which Which *customer* has been with us the longest>? || all || C-
  - Give <every all *customers* with at least ~6~ payments> the description "Regular". || all || B+=
  - How many <count business *customers* have spent less than ~$1,000~>? || 9,10,11,12,14,15,16,17,18 || A-
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Customers}
  - {action: click, target: vptx}
  goals:
  - '-'
- name: '2'
  kind: visit
  steps:
  - {action: click, target: More}
  - {action: click, target: Billing}
  answer: '1'
  goals:
  - Finalize <every all draft *invoices*>. || 20,21 || -
  - Download <every every *invoice* for Acme> for their auditor || 1,9,18 || -
  - Add the memo "Review at month end" to <every the *invoices* that aren't paid>. || 7,8,20,21,22 || -
  - Set <every any open *invoices*> to Paid, the cheque came in. || 7 || -
  - How many <count paid *invoices* does Globex have>? || 4,15 || -
  - Count <count the *bills* that are void or uncollectible>. || 8,22 || -
  - Open <one the biggest *invoice*>. || all || A+
  - Finalize <one the oldest draft *invoice*> please || 20,21 || C-
  - Resend <one Jane Cooper's most recently created *invoice*>. || 2,10 || C+
  - <which Which *invoice* has the earliest due date>? || all || B-
  - Export <every the *invoices* due by ~December 31, 2026~>. || all || B-=
  - How many <count paid *invoices* are over ~$200~>? || 1,2,3,4,5,6,9,10,11,12,13,14,15,16,17,18,19 || A+
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Payments}
  answer: '1'
  goals:
  - Refund <every all *payments* from Jane Cooper>. || 2,20 || -
  - We're waiving onboarding costs, so refund <every every setup fee *charge*>. || 5,15 || -
  - Find <every the *payments* with no description> and set it to "Miscellaneous". || 10,20 || -
  - Send receipts for <every the *payments* for Priority Support or the Data Export add-on> || 6,7,16,17 || -
  - How many <count *payments* mention the Pro Plan>? || 1,8,11,18 || -
  - How many <count *charges* went through successfully>? || all || -
  - Refund <one the largest *payment*>. || all || A+
  - Open <one Acme's latest *payment*> || 1,19 || B+
  - Email the receipt for <one the smallest API Access *charge*>. || 4,14 || A-
  - <which Which Enterprise Plan *payment* came in earliest>? || 3,13 || B-
  - Flag <every any *payments* of ~$199~ or more> for review. || all || A+=
  - Count <count the *transactions* made before ~Dec 25~>. || all || B-
- name: page 7
  kind: visit
  steps:
  - {action: click, target: Payments}
  - {action: click, target: vins}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: Products}
  answer: '1'
  goals:
  - Archive <every all *products* with "Plan" in the name>. || 1,2,3 || -
  - Set the statement descriptor to "ACME SUB" on <every every *product* billed monthly>. || 1,2,3,4,6,7 || -
  - Archive <every any *products* that aren't recurring> || 5 || -
  - We're closing the shop. Deactivate <every all active *products*>. || all || -
  - How many <count *products* start with the letter P>? || 2,7 || -
  - Count <count the *products* created in March>. || 4,5 || -
  - Open <one the cheapest *product* we sell>. || all || A-
  - Rename <one the newest *product*> to "Exports Plus". || all || B+
  - Duplicate <one the priciest monthly *product*> || 1,2,3,4,6,7 || A+
  - <which Which *product* costs the most>? || all || A+
  - Archive <every the monthly *products* priced under ~$25~>. || 1,2,3,4,6,7 || A-
  - How many <count *products* have been added since ~March 7, 2026~>? || all || B+=
- name: page 9
  kind: visit
  steps:
  - {action: click, target: Products}
  - {action: click, target: chjt}
  goals:
  - '-'
