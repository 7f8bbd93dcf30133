# Model-labelled. ../README.md has the format.
application: amazon_seller
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: page 2
  kind: visit
  steps:
  - {action: click, target: '[4is3]'}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[6d5d]'}
  answer: '3'
  goals:
  - Set the price of <every all *candles* in my inventory> to $21.99. || 6,7,8,12,14 || -
  - Switch <every every FBM *listing*> to FBA. || 5,9 || -
  - Our supplier dropped us. Deactivate <every the bamboo *products*>. || 1,2,3 || -
  - Find <every all ceramic *items* fulfilled by Amazon> and close the listings. || 4,10 || -
  - How many <count lavender *products* do I sell>? || 13,14 || -
  - How many <count of my *listings* are not FBA>? || 5,9 || -
  - Restock <one the *product* with the fewest units available>. || all || B-
  - Drop the price of <one my most expensive *listing*> to $34.99. || all || A+
  - Open <one the *candle* I have the most units available of>. || 6,7,8,12,14 || B+
  - <which Which *product* has the most inbound units>? || all || D+
  - How many <count *products* are priced under ~$20~>? || all || A-
  - Create a shipment for <every all FBA *items* with ~35~ or fewer units available>. || 1,2,3,4,6,7,8,10,11,12,13,14,15 || B-=
- name: '4'
  kind: visit
  steps:
  - {action: click, target: '[cxzh]'}
  answer: '2'
  goals:
  - We're out of budget, pause <every all enabled ad *campaigns*>. || 1,2,4 || -
  - Set <every every paused *campaign*> to Enabled. || 3 || -
  - Change the daily budget to $40 on <every the Sponsored Products *campaigns*>. || 1,2,4 || -
  - Archive <every the ad *campaigns* with "Collection" in the name>. || 1,4 || -
  - How many <count Sponsored Display *campaigns* do I have>? || 3 || -
  - Count <count my advertising *campaigns*>. || all || -
  - Pause <one the running ad *campaign* with the highest ACoS>. || 1,2,4 || D+
  - Raise the daily budget of <one the ad *campaign* with the most sales> to $50. || all || C+
  - Open <one the *campaign* I've spent the least on>. || all || B-
  - <which Which ad *campaign* got the fewest impressions>? || all || E-
  - Pause <every any enabled *campaigns* with under ~2,000~ clicks>. || 1,2,4 || F-
  - How many <count ad *campaigns* have a daily budget of at least ~$25~>? || all || A+=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: '[fbfy]'}
  - {action: click, target: Payments}
  answer: '5'
  goals:
  - Open <every all the fee *transactions* in Payments>. || 6,7 || -
  - Export <every every payment *transaction* that isn't of the Order type>. || 6,7,9,10 || -
  - My accountant needs <every the refund and disbursement *transactions*>, download them. || 9,10 || -
  - Dispute <every any *charges* for referral fees>. || 7 || -
  - How many <count *transactions* in my payment history are of type Order>? || 1,2,3,4,5,8 || -
  - Count <count the *refunds* in the transaction history>. || 10 || -
  - Show me <one the largest incoming order *payment*>. || 1,2,3,4,5,8 || C+
  - Open <one the most recent fee *transaction*>. || 6,7 || A+
  - View <one the *transaction* of type Order with the smallest amount>. || 1,2,3,4,5,8 || C-
  - <which Which *transaction* credited me the most money>? || all || C+
  - How many <count *transactions* were posted before ~April 9, 2026~>? || all || A-
  - Export <every all *transactions* that paid me ~$50~ or more>. || all || C+=
- name: page 6
  kind: visit
  steps:
  - {action: click, target: '[fbfy]'}
  - {action: click, target: '[oz2v]'}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[jjlf]'}
  answer: '2'
  goals:
  - Approve <every all pending *returns*>. || 1,4 || -
  - Add the note "Check with the candle supplier" to <every every *return* of a candle>. || 1,2,4,5 || -
  - Open <every the *returns* where the item was defective or damaged>. || 1,5 || -
  - Archive <every any return *requests* that are no longer pending>. || 2,3,5 || -
  - How many <count *returns* have been denied>? || 5 || -
  - How many <count return *requests* are for the lavender candle>? || 1,2 || -
  - Approve <one the pending *return* that has waited longest>. || 1,4 || A-
  - Open <one the *return* with the biggest refund>. || all || C+
  - deny <one the latest return *request*> || all || A+
  - <which Which candle *return* has the highest refund amount>? || 1,2,4,5 || C+
  - Approve <every all pending *returns* worth up to ~$20~>. || 1,4 || C-=
  - How many <count *returns* were requested after ~April 1~>? || all || A+
- name: page 8
  kind: visit
  steps:
  - {action: click, target: '[jvs7]'}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: '[nnaj]'}
  answer: '3'
  goals:
  - Confirm shipment for <every all unshipped *orders*>. || all || -
  - The wax batch was bad. Cancel <every every unshipped *order* for candles>. || 3,4 || -
  - Print packing slips for <every the unshipped *orders* with mugs or water bottles>. || 1,2 || -
  - Ship <every all unshipped *orders* except the gift set one>. || 1,2,4 || -
  - How many <count unshipped *orders* are FBA>? || all || -
  - Count <count the unshipped *orders* for a water bottle>. || 2 || -
  - Ship <one the oldest unshipped *order*>. || all || A-
  - Print the packing slip for <one the most valuable *order* waiting to ship>. || all || D+
  - Cancel <one the newest unshipped candle *order*>. || 3,4 || A+
  - <which Which unshipped *order* has the lowest total>? || all || D-
  - How many <count unshipped *orders* are over ~$50~>? || all || D+
  - Mark <every the unshipped *orders* placed before ~April 10~> as shipped. || all || A-
