# Model-labelled. ../README.md has the format.
application: SAP
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: 25c5}
  answer: '2'
  goals:
  - Put a delivery block on <every all open *sales orders*>. || 1,7,11,12 || -
  - Norelem is behind on payments, so cancel <every every *sales order* from Norelem Iberica>. || 1,11 || -
  - Find <every the *customer orders* that have only partly shipped> and add the note "Chase the warehouse". || 2,4,9 || -
  - Export <every all *sales orders* except the cancelled ones> || 1,2,3,4,5,7,8,9,10,11,12 || -
  - How many <count *sales orders* have been invoiced in full>? || 3,5,10 || -
  - Count <count the in-process *sales orders* that haven't been billed at all>. || 2,8,9 || -
  - Open <one our biggest *sales order* by value>. || all || C+
  - Set <one the oldest open *sales order*> to In Process. || 1,7,11,12 || B-
  - pull up <one the most recent *customer order*> || all || B+
  - <which Which completed *sales order* was worth the least>? || 3,5,10 || C-
  - Flag <every any *sales orders* of ~$50,000~ or more> for a credit check. || all || C+=
  - How many <count *sales orders* were placed before ~1 February 2024~>? || all || B-
- name: page 3
  kind: visit
  steps:
  - {action: click, target: 25c5}
  - {action: click, target: oy7g}
  goals:
  - '-'
- name: '2'
  kind: visit
  steps:
  - {action: click, target: cjdd}
  answer: '2'
  goals:
  - Send a reminder for <every all *purchase orders* whose delivery is overdue>. || 1,8,13 || -
  - Delete <every the draft *POs*>, we won't be needing them. || 6,9,14 || -
  - Add the note "New terms from April" to <every each *purchase order* with Global Parts or Atlantic Supply>. || 1,6,7,15 || -
  - Set <every all fully delivered *purchase orders*> to Closed || 3,7,11 || -
  - How many <count *POs* are for plant 2000>? || 5,8,12,14 || -
  - Count <count the *purchase orders* for plant 1000 that aren't drafts>. || 1,2,4,11,13 || -
  - Show me <one the most expensive *purchase order*>. || all || C+
  - Submit <one the newest draft *PO*> for approval. || 6,9,14 || B+
  - Print <one the earliest *order* we placed with a supplier>. || all || B-
  - <which Which *purchase order* has the lowest net value>? || all || C-
  - Approve <every all draft *purchase orders* under ~$10,000~>. || 6,9,14 || C-
  - How many <count *purchase orders* have been raised since ~15 February 2024~>? || all || B+=
- name: page 5
  kind: visit
  steps:
  - {action: click, target: cjdd}
  - {action: click, target: u77e}
  goals:
  - '-'
- name: page 6
  kind: visit
  steps:
  - {action: click, target: m3pq}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: uvpq}
  answer: '2'
  goals:
  - Block <every all *raw materials*> in the product master until the stock count is done. || 2,10,16,18,19 || -
  - Set <every every semi-finished *product*> to Inactive. || 6,13,15,17 || -
  - Export <every the *materials* with "Steel" in the description>. || 2,9 || -
  - Find <every all *products* whose base unit is kilograms> and mark them for review. || 2,10,19 || -
  - How many <count *materials* are trading goods>? || 1,7,9,11,12,14,20 || -
  - How many <count *products* aren't managed in pieces (PC)>? || 2,4,5,7,8,10,13,18,19 || -
  - Open <one the heaviest *product* in the material master>. || all || C+
  - Change the standard price of <one the cheapest *material*> to 3.00. || all || B-
  - Copy <one the lightest finished *product*>. || 3,4,5,8 || C-
  - <which Which raw *material* has the highest standard price>? || 2,10,16,18,19 || B+
  - Deactivate <every all *materials* priced at ~$30~ or less>. || all || B-=
  - Count <count the *products* that weigh more than ~10 kg~>. || all || C+
- name: page 8
  kind: visit
  steps:
  - {action: click, target: uvpq}
  - {action: click, target: jwwl}
  goals:
  - '-'
- name: page 9
  kind: visit
  steps:
  - {action: click, target: wro6}
  goals:
  - '-'
