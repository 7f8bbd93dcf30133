# Model-labelled. ../README.md has the format.
application: woocommerce
demonstrations:
- name: '4'
  kind: visit
  steps:
  - {action: wait}
  answer: '4'
  goals:
  - Feature <every all the top-selling *products* shown on the dashboard>. || all || -
  - Open <every the top *sellers* whose name starts with Organic>. || 1,2,3,5 || -
  - Tag <every the dashboard's top *products* that are an oil or a vinegar> as "pantry". || 1,5 || -
  - How many <count top-selling *products* don't have Organic in their name>? || 4 || -
  - Count <count the *teas* among our top sellers>. || 2 || -
  - Open <one the *product* that sold the most units>. || all || B+
  - Put <one the top *seller* with the lowest net revenue> on sale. || all || C-
  - Restock <one the *product* named Organic something that earned the most> || 1,2,3,5 || C+
  - <which Which *product* brought in the most money>? || all || C+
  - How many <count top *products* sold fewer than ~40~ units>? || all || B-
  - Add the bestseller tag to <every *products* with at least ~$1,100~ in net revenue>. || all || C+=
- name: '5'
  kind: visit
  steps:
  - {action: wait}
  answer: '5'
  goals:
  - Open the report for <every each of the top *categories* on the dashboard>. || all || -
  - Export sales for <every all top *categories* except Skincare>. || 1,2,3,5 || -
  - Show <every the top *categories* whose name begins with S> on the homepage. || 2,4,5 || -
  - How many <count top *categories* have "&" in the name>? || 1,2,3 || -
  - How many <count of the leading *categories* are for things you eat or drink, not counting supplements>? || 1,2,3 || -
  - Open <one the *category* with the highest net revenue>. || all || C+
  - Create a 15% coupon for <one the *category* that sold the fewest items>. || all || B-
  - I want to see the products in <one the lowest-earning *category*>. || all || C-
  - <which Which *category* moved the most units>? || all || B+
  - Count <count the *categories* that sold over ~700~ items>. || all || B+
  - Export <every the *categories* that made less than ~$12,000~>. || all || C-
- name: '6'
  kind: visit
  steps:
  - {action: wait}
  answer: '6'
  goals:
  - Dismiss <every all low-stock *alerts*> in the activity feed. || 6,7,8 || -
  - Open <every each new review *notification*> on the dashboard. || 9,10,11 || -
  - Mark <every the activity *entries* that aren't about orders> as read. || 6,7,8,9,10,11 || -
  - Clear <every any activity *items* mentioning David Nguyen> || 4,10 || -
  - How many <count new-order *notifications*> are in the recent activity? || 1,2,3,4,5 || -
  - How many <count *alerts* say a product is out of stock>? || 6,8 || -
  - Open <one the oldest low-stock *alert*>. || 6,7,8 || B-
  - Dismiss <one the oldest *entry* in the activity feed>. || all || B-
  - Clear <every activity *entries* older than ~6 months~>. || all || B-
  - Count <count the new *reviews* in the feed with ~4~ stars or more>. || 9,10,11 || C+=
- name: '1'
  kind: visit
  steps:
  - {action: click, target: 5qdj}
  answer: '2'
  goals:
  - Publish <every all the *products* that are still drafts>. || 1,2 || -
  - We're dropping the beauty line, so move <every every skincare *product*> to the trash. || 2,5,9,10,15 || -
  - Add the tag "clearance" to <every the *products* that aren't tagged vegan> || 2,7,15,16,18,20 || -
  - Find <every all gluten-free *snacks* in the catalog> and mark them as featured. || 11,12,17 || -
  - How many <count *products* are sold out>? || 14 || -
  - Count <count the *products* in either Supplements or Oils & Vinegars>. || 4,8,13,16,18,19,20 || -
  - Open <one the most expensive *product* we sell>. || all || A+
  - Set the stock of <one the *tea* with the fewest units left> to 150. || 1,6,7 || C-
  - Duplicate <one the most recently published *product*> || 3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20 || B+
  - <which Which *product* do we have the most of in stock>? || all || C+
  - Turn on free shipping for <every *products* priced at ~$25~ or more>. || all || A+=
  - How many <count non-GMO *products* are dated before ~January 1, 2026~>? || 5,8,9,10,11,13,14,15,16 || B-
- name: '7'
  kind: visit
  steps:
  - {action: click, target: 5qdj}
  - {action: click, target: oajx}
  answer: '2'
  goals:
  - Delete <every all product *tags* with a hyphen in the name>. || 3,4,5 || -
  - Give <every every product *tag* that has no description> the description "TBD". || all || -
  - Remove <every all product *tags* other than organic and vegan>. || 3,4,5,6,7,8 || -
  - Find <every the product *tags* containing "free" or "fair"> and delete them. || 3,5 || -
  - How many <count product *tags*> do we have? || all || -
  - Count <count the product *tags* that end in "al">. || 6,7 || -
  - Delete <one the least used product *tag*>. || all || A-
  - Rename <one the *tag* with the most products> to "certified". || all || A+
  - Edit <one the hyphenated *tag* with the fewest products> || 3,4,5 || A-
  - <which Which product *tag* is used most>? || all || A+
  - 'Too much clutter: get rid of <every *tags* used on ~5~ products or fewer>. || all || A-='
  - How many <count *tags* are on more than ~10~ products>? || all || A+
- name: page 4
  kind: visit
  steps:
  - {action: click, target: 5qdj}
  - {action: click, target: zxbb}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: 7j5r}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: nxy5}
  answer: '7'
  goals:
  - 'Remove <every all the *products*> from order #1017. || 1,2,3 || -'
  - 'In order #1017, refund <every the *items* that are capsules or powder>. || 2,3 || -'
  - 'On order #1017, change the quantity to 2 for <every every *product* except the spirulina>. || 1,2 || -'
  - 'How many <count *products* with Organic in the name> are on order #1017? || 1,2,3 || -'
  - 'How many <count cooking *oils*> are in order #1017? || 1 || -'
  - 'Take <one the priciest *product*> off order #1017. || 1,2,3 || A+'
  - 'Refund <one the cheapest *product*> in order #1017, it arrived damaged. || 1,2,3 || A-'
  - '<which Which *product* in order #1017 has the highest line total>? || 1,2,3 || C+'
  - 'Discount <every the *products* costing more than ~$25~> on order #1017 by 10%. || 1,2,3 || A+'
- name: page 7
  kind: visit
  steps:
  - {action: click, target: paix}
  goals:
  - '-'
- name: '2'
  kind: visit
  steps:
  - {action: click, target: vyhu}
  - {action: click, target: ha27}
  answer: '2'
  goals:
  - Set <every all on-hold *orders*> to Processing. || 9,13,16 || -
  - Add the note "VIP customer, pack with care" to <every each of Mike Davis's *orders*>. || 8,11,17 || -
  - Trash <every any *orders* that failed or were cancelled> || 11,19 || -
  - The courier just picked up. Mark <every the processing *orders* from Anna White or Emily Chen> as completed. || 12,14 || -
  - How many <count *orders* are still waiting for payment>? || 1,3,5,7 || -
  - how many <count *orders* aren't completed> || 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,19 || -
  - Cancel <one the oldest *order* that's pending payment>. || 1,3,5,7 || B-
  - Pull up <one our biggest *order* by dollar amount>. || all || D+
  - Resend the invoice for <one the latest *order*>. || all || B+
  - <which Which *order* has the smallest total>? || all || D-
  - Put <every all processing *orders* over ~$100~> on hold for a fraud check. || 2,4,6,8,10,12,14,15 || D+
  - Count <count the *orders* with at most ~2~ items>. || all || E-=
- name: page 9
  kind: visit
  steps:
  - {action: click, target: vyhu}
  - {action: click, target: z5i2}
  - {action: click, target: npbl}
  goals:
  - '-'
