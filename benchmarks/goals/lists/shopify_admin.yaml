# Model-labelled. ../README.md has the format.
application: shopify_admin
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: Customers}
  answer: '1'
  goals:
  - Tag <every all *customers* in Canada> with "CA-shipping". || 10,11 || -
  - Add the note "check customs forms" to <every every *customer* outside the United States>. || 10,11,12 || -
  - Email <every the *shoppers* who live in California> about the pop-up store. || 2,8 || -
  - Export <every *customers* from Chicago or New York> || 3,7 || -
  - How many <count *customers* are based in Europe>? || 12 || -
  - How many <count *customers* have a first name starting with E>? || 4,12 || -
  - Give <one the *customer* who has spent the most> the tag "VIP". || all || B+
  - Open <one the Canadian *customer* with the fewest orders>. || 10,11 || A-
  - Find <one our lowest-spending *customer*> and add the note "send coupon". || all || B-
  - <which Which *customer* has ordered most often>? || all || A+
  - Tag <every all *customers* with ~4~ or more orders> as "loyal". || all || A+=
  - How many <count US *customers* have spent under ~$200~>? || 1,2,3,4,5,6,7,8,9 || B-
- name: '6'
  kind: visit
  steps:
  - {action: click, target: Customers}
  - {action: click, target: '[b4ln]'}
  answer: '2'
  goals:
  - Archive <every the fully fulfilled *orders* in Sarah Kim's order history>. || 2,3 || -
  - On Sarah Kim's customer page, find <every the partly shipped *orders*> and fulfill them. || 1 || -
  - Print receipts for <every all *orders* on Sarah Kim's profile>. || all || -
  - Tag <every every paid *order* in Sarah Kim's history> "reviewed" || all || -
  - How many <count *orders* in Sarah Kim's history aren't completely fulfilled>? || 1 || -
  - How many <count *purchases* has Sarah Kim made>? || all || -
  - Refund <one the latest *order* on Sarah Kim's customer page>. || all || B+
  - Open <one the cheapest *order* in Sarah Kim's history>. || all || C-
  - From Sarah Kim's profile, archive <one the oldest fulfilled *order*>. || 2,3 || B-
  - <which Which *order* in Sarah Kim's history was the most expensive>? || all || C+
  - In Sarah Kim's order history, how many <count *orders* came to more than ~$100~>? || all || C+
  - Go to customer Sarah Kim and tag <every the *orders* placed since ~Dec 20, 2026~> "holiday". || all || B+=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Discounts}
  answer: '1'
  goals:
  - Deactivate <every all active *discounts*>. || 2,3,5,6 || -
  - Delete <every any *promo codes* that have expired>, they just clutter things up. || 4 || -
  - Turn off <every the *discounts* with no end date>. || 3,5,6 || -
  - Remove <every every *discount* with "Sale" in its title> || 2,4 || -
  - How many <count percentage-off *discounts*> do we have? || 1,2,4,5 || -
  - How many <count *coupons* are not active right now>? || 1,4 || -
  - Open <one the *discount* with the latest start date>. || all || E+
  - Deactivate <one the active percentage *discount* that takes the most off>. || 2,5 || B+
  - Delete <one the percentage *discount* with the smallest value>. || 1,2,4,5 || B-
  - <which Which *discount* starts last>? || all || E+
  - Switch off <every the *discounts* that started before ~March 2024~>. || all || E-
  - How many <count *discounts* give ~20%~ off or more>? || all || B+=
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Marketing}
  answer: '3'
  goals:
  - Pause <every all running marketing *campaigns*>. || 1,2,3,4 || -
  - Archive <every the *campaigns* that have finished>. || 5,6 || -
  - Duplicate <every each completed email *campaign*> so we can reuse it next year. || 5,6 || -
  - Stop <every our Instagram and Google *campaigns*> || 3,4 || -
  - How many <count *campaigns* go out by email>? || 1,2,5,6 || -
  - Count <count the marketing *campaigns* with "Sale" in the name>. || 1,5 || -
  - Pause <one the active *campaign* with the least revenue>. || 1,2,3,4 || B-
  - Duplicate <one the *campaign* that brought in the most orders>. || all || A+
  - Open <one the most recently started marketing *campaign*>. || all || C+
  - <which Which *campaign* earned the most money>? || all || B+
  - End <every any *campaigns* with fewer than ~50~ orders>. || all || A-
  - How many <count active *campaigns* made over ~$5,000~>? || 1,2,3,4 || B+
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Orders}
  answer: '1'
  goals:
  - Fulfill <every all paid *orders* that are still unfulfilled>. || 3,4,5,6,7,8 || -
  - The bank transfers came in, so mark <every the *orders* with a pending payment> as paid. || 1,2 || -
  - Add the tag "vip" to <every every *order* Sarah Kim placed> || 10,11,17 || -
  - Archive <every any *orders* that were refunded or voided>. || 13,15 || -
  - How many <count *orders* have only been partly shipped>? || 9,10 || -
  - Count <count the *orders* that aren't from Lisa Chen>. || 1,2,5,6,7,8,9,10,11,12,13,14,15,16,17,18 || -
  - Refund <one Carlos Rivera's most recent *order*>. || 5,14 || B+
  - Open <one the biggest *order* by value>. || all || C+
  - Find <one the oldest *order*> and add the note "first sale of the month". || all || B-
  - <which Which fulfilled *order* had the lowest total>? || 11,12,14,15,16,17,18 || C-
  - How many <count *orders* contain at least ~2~ items>? || all || D+=
  - Archive <every all *orders* placed before ~December 15, 2026~>. || all || B-
- name: '5'
  kind: visit
  steps:
  - {action: click, target: Products}
  answer: '1'
  goals:
  - Set <every all draft *products*> to Active. || 9,10,11 || -
  - We dropped that supplier. Archive <every the active *products* from Evergreen Basics>. || 1,2,8 || -
  - Delete <every any *products* that are out of stock>. || 12,13 || -
  - Add the tag "gift" to <every every *product* of type Home or Skincare> || 5,6,10 || -
  - How many <count *products* are listed as accessories>? || 3,7,8,9,13 || -
  - Count <count the *products* that aren't archived>. || 1,2,3,4,5,6,7,8,9,10,11 || -
  - Open <one the active *product* with the least stock>. || 1,2,3,4,5,6,7,8 || A-
  - Tag <one the *product* we have the most units of> as "overstock". || all || A+
  - Duplicate <one the *product* with the most variants>. || all || B+
  - <which Which draft *product* has the highest inventory>? || 9,10,11 || A+
  - Add the tag "reorder" to <every all *products* with under ~50~ in stock>. || all || A-
  - How many <count *products* come in at least ~4~ variants>? || all || B+=
- name: page 8
  kind: visit
  steps:
  - {action: click, target: Settings}
  goals:
  - '-'
- name: page 9
  kind: visit
  steps:
  - {action: click, target: '[zfue]'}
  goals:
  - '-'
