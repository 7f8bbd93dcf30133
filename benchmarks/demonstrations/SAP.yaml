# Model-labelled. README.md names the application.
application: SAP
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: click, target: '4500001239'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Ordered}
  - {action: click, target: Save}
  goals:
  - Set the status of purchase order 4500001239 to Ordered.
  - The draft we have with Atlantic Supply has now been placed; record it as ordered
  - Sarah sent it out this morning. Move PO 4500001239 to Ordered, terms unchanged.
  - 'PO 4500001239: Draft to Ordered'
  near_goals:
  - Set the status of purchase order 4500001239 to Closed.
  - The draft we have with Shanghai Components has now been placed; record it as ordered
  - 'PO 4500001239: Draft to Ordered, payment terms NET45'
- name: '2'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: click, target: '4500001239'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Closed}
  - {action: click, target: Save}
  goals:
  - Change purchase order 4500001239 to Closed.
  - Close out the draft purchase from Atlantic Supply
  - We no longer need the goods. Close PO 4500001239 but don't delete it.
  - Could you mark PO 4500001239 closed?
  near_goals:
  - Delete purchase order 4500001239.
  - Close out the draft purchase from Deutsche Industrieteile
  - Could you mark PO 4500001239 fully delivered?
- name: '3'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: check, target: ○, row: Atlantic Supply Co., value: 'on'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete purchase order 4500001239.
  - Get rid of the unsent Atlantic Supply draft
  - It was entered twice, so remove the 5,600 USD purchase order altogether.
  - Please erase PO 4500001239
  near_goals:
  - Delete purchase order 4500001248.
  - Make a copy of the unsent Atlantic Supply draft
  - It was entered twice, so set the 5,600 USD purchase order to Closed.
- name: '5'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: click, target: '4500001237'}
  - {action: click, target: Edit}
  - {action: type, target: Payment Terms, value: NET60}
  - {action: click, target: Save}
  goals:
  - Change the payment terms of purchase order 4500001237 to "NET60".
  - We get to pay NET60 on the 23,100 dollar purchase from Precision Metals, so update it
  - Finance renegotiated. Put PO 4500001237 on "NET60" terms and leave the Incoterms.
  - 'PO 4500001237 payment terms: NET60'
  near_goals:
  - Change the notes of purchase order 4500001237 to "NET60".
  - We get to pay NET60 on the 34,900 dollar purchase from Precision Metals, so update it
  - 'PO 4500001237 payment terms: NET60, Incoterms DAP'
- name: '6'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: click, target: '4500001237'}
  - {action: click, target: Edit}
  - {action: type, target: Notes, value: NET60}
  - {action: click, target: Save}
  goals:
  - Set the notes of purchase order 4500001237 to "NET60".
  - Jot NET60 as a remark on the 23,100 dollar Precision Metals purchase
  - It isn't agreed yet, so don't change the terms; only write "NET60" in the notes of PO 4500001237.
  - 'note on PO 4500001237: NET60'
  near_goals:
  - Set the payment terms of purchase order 4500001237 to "NET60".
  - It isn't agreed yet, so don't change the terms; only write "NET60" in the notes of PO 4500001238.
  - 'note on sales order 1000001237: NET60'
- name: '7'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: click, target: '4500001237'}
  - {action: click, target: Edit}
  - {action: type, target: Payment Terms, value: NET60}
  - {action: type, target: Incoterms, value: DAP}
  - {action: click, target: Save}
  goals:
  - On purchase order 4500001237, set payment terms to "NET60" and Incoterms to "DAP".
  - The February 1 purchase from Precision Metals should be paid NET60 and shipped DAP
  - A new contract is in force. Update PO 4500001237 to "DAP" delivery terms and "NET60" payment.
  - 'PO 4500001237: terms NET60, Incoterms DAP'
  near_goals:
  - On purchase order 4500001237, set payment terms to "NET60".
  - The February 1 purchase from Precision Metals should be paid NET60 and shipped CIF
  - 'PO 4500001237: terms NET60, Incoterms DAP, status Closed'
- name: '8'
  steps:
  - {action: click, target: Create Purchase Order}
  - {action: type, target: Supplier name, value: Midwest Steel Inc.}
  - {action: select, target: Plant, value: 1100 — US Plant Chicago}
  - {action: click, target: Save}
  goals:
  - Create a purchase order with supplier "Midwest Steel Inc." for plant 1100 Chicago.
  - We're buying from Midwest Steel Inc. for the Chicago site; start the paperwork
  - Dallas has plenty of stock. Raise a PO to "Midwest Steel Inc." for Chicago.
  - 'New standard PO: Midwest Steel Inc., Chicago plant, NET30'
  near_goals:
  - Create a purchase order with supplier "Midwest Steel Inc." for plant 1100 Chicago on NET45.
  - We're buying from Midwest Steel Inc. for the Frankfurt site; start the paperwork
  - Chicago has plenty of stock. Raise a PO to "Midwest Steel Inc." for Dallas.
- name: '9'
  steps:
  - {action: click, target: Create Sales Order}
  - {action: type, target: Customer name, value: Hansei Co. Ltd.}
  - {action: type, target: Customer PO number, value: HX-2291}
  - {action: click, target: Save}
  goals:
  - Create a sales order for "Hansei Co. Ltd." with customer reference "HX-2291".
  - Book a new sale to Hansei Co. Ltd. under their PO number HX-2291
  - Their last order is complete. Enter a fresh one for customer "Hansei Co. Ltd.", reference "HX-2291".
  - 'New SO: Hansei Co. Ltd., ref HX-2291, NET30'
  near_goals:
  - Create a sales order for "Hansei Co. Ltd." with the note "HX-2291".
  - Their last order is complete. Change its reference to "HX-2291" for customer "Hansei Co. Ltd.".
  - 'New SO: Hansei Co. Ltd., ref HX-2291, NET60'
- name: '10'
  steps:
  - {action: click, target: Manage Product Master Data}
  - {action: click, target: MAT-1001}
  - {action: click, target: Edit}
  - {action: type, target: Gross Weight, value: '2.4'}
  - {action: click, target: Save}
  goals:
  - Set the gross weight of MAT-1001 to 2.4.
  - The aluminum sheet weighs 2.4 including packaging; fix the record
  - We use lighter wrapping now. Make Aluminum Sheet 2mm's gross weight 2.4, net weight stays.
  - 'MAT-1001 gross: 2.4'
  near_goals:
  - Set the net weight of MAT-1001 to 2.4.
  - The steel rod weighs 2.4 including packaging; fix the record
  - 'MAT-1001 gross: 2.4, net: 2.2'
- name: '11'
  steps:
  - {action: click, target: Manage Product Master Data}
  - {action: click, target: MAT-1001}
  - {action: click, target: Edit}
  - {action: type, target: Net Weight, value: '2.4'}
  - {action: click, target: Save}
  goals:
  - Set the net weight of MAT-1001 to 2.4.
  - Without packaging the aluminum sheet weighs 2.4, so correct it
  - Quality reweighed Aluminum Sheet 2mm. Its net weight should be 2.4; the gross figure is fine.
  - Please update MAT-1001 to net weight 2.4
  near_goals:
  - Set the volume of MAT-1001 to 2.4.
  - With packaging the aluminum sheet weighs 2.4, so correct it
  - Please update MAT-1001 to net weight 2.1
- name: '12'
  steps:
  - {action: click, target: 🔔 5}
  - {action: click, target: Mark All as Read}
  goals:
  - Mark all notifications as read.
  - Clear the unread count on my bell
  - I've already heard about the overdue order and the rest, so mark every notification read.
  - all alerts read, please
  near_goals:
  - Mark all notifications as unread.
  - I've already heard about the overdue order, so mark only that notification read.
  - all alerts read, please, and close PO 4500001241
- name: '13'
  steps:
  - {action: click, target: 🔔 5}
  - {action: click, target: Purchase Order 4500001241 overdue}
  goals:
  - Mark the notification "Purchase Order 4500001241 overdue" as read.
  - Acknowledge the alert about the late Euro Industrial delivery
  - I've phoned the supplier. Mark the overdue PO notification read and leave the others.
  - Flag the 4500001241 overdue alert as seen
  near_goals:
  - Mark the notification "Purchase Order 4500001234 approved" as read.
  - Acknowledge the alert about the Euro Industrial payment block
  - I've phoned the supplier. Mark the overdue PO notification read and all the others.
- name: '15'
  steps:
  - {action: click, target: Create Purchase Order}
  - {action: type, target: Supplier name, value: Midwest Steel Inc.}
  - {action: select, target: Plant, value: 1100 — US Plant Chicago}
  - {action: select, target: Payment Terms, value: NET45}
  - {action: click, target: Save}
  goals:
  - Create a purchase order for "Midwest Steel Inc.", plant Chicago, payment terms NET45.
  - Start a purchase from Midwest Steel Inc. for our Chicago site, payable in 45 days
  - They've given us longer to pay. Raise a new NET45 PO to "Midwest Steel Inc." for plant 1100.
  - 'New PO: Midwest Steel Inc. / Chicago / NET45 / FOB'
  near_goals:
  - Create a purchase order for "Midwest Steel Inc.", plant Chicago, payment terms NET60.
  - Start a purchase from Midwest Steel Inc. for our Chicago site
  - 'New PO: Midwest Steel Inc. / Chicago / NET45 / CIF'
- name: '16'
  steps:
  - {action: click, target: Create Purchase Order}
  - {action: type, target: Supplier name, value: Midwest Steel Inc.}
  - {action: select, target: Purchase Order Type, value: FO — Framework Order}
  - {action: click, target: Save}
  goals:
  - Create a Framework Order purchase order for "Midwest Steel Inc.".
  - Set up a blanket buying agreement with Midwest Steel Inc.
  - We raise too many standard POs with them, so open a framework order to "Midwest Steel Inc.".
  - New FO, supplier Midwest Steel Inc., Dallas plant
  near_goals:
  - Create a Standard purchase order for "Midwest Steel Inc.".
  - Set up a blanket buying agreement with Precision Metals Corp.
  - New FO, supplier Midwest Steel Inc., Chicago plant
- name: '17'
  steps:
  - {action: click, target: Create Sales Order}
  - {action: type, target: Customer name, value: Hansei Co. Ltd.}
  - {action: type, target: Notes, value: HX-2291}
  - {action: click, target: Save}
  goals:
  - Create a sales order for "Hansei Co. Ltd." with "HX-2291" in the notes.
  - Book a sale to Hansei Co. Ltd. with the remark HX-2291
  - There's no customer reference yet. Enter a new sales order for "Hansei Co. Ltd." and note "HX-2291" on it.
  - 'New SO for Hansei Co. Ltd., notes: HX-2291'
  near_goals:
  - Create a sales order for "Hansei Co. Ltd." with "HX-2291" as the customer reference.
  - Book a purchase from Hansei Co. Ltd. with the remark HX-2291
  - 'New promotional SO for Hansei Co. Ltd., notes: HX-2291'
- name: '18'
  steps:
  - {action: click, target: Manage Sales Orders}
  - {action: click, target: '1000001238'}
  - {action: click, target: Edit}
  - {action: type, target: Customer Reference, value: HX-2291}
  - {action: click, target: Save}
  goals:
  - Change the customer reference of sales order 1000001238 to "HX-2291".
  - Put the buyer's PO number HX-2291 on our existing sale to Hansei
  - Their invoice bounced. Correct the reference on Hansei's completed order to "HX-2291".
  - SO 1000001238 ref should read HX-2291
  near_goals:
  - Change the customer reference of sales order 1000001239 to "HX-2291".
  - Put the buyer's PO number HX-2291 on a new sale to Hansei
  - SO 1000001238 ref should read HX-2291, and reopen it
- name: '19'
  steps:
  - {action: click, target: Create Sales Order}
  - {action: type, target: Customer name, value: Atlas Copco Brasil}
  - {action: type, target: Requested Delivery Date, value: '2027-03-15'}
  - {action: select, target: Order Reason, value: Repeat Order}
  - {action: click, target: Save}
  goals:
  - Create a sales order for "Atlas Copco Brasil" with requested delivery 2027-03-15 and reason Repeat Order.
  - Atlas Copco Brasil is reordering and wants it on March 15, 2027. Book it as a repeat.
  - The last shipment went well, so enter a repeat sales order for "Atlas Copco Brasil", due 15 March 2027.
  - New SO Atlas Copco Brasil, repeat order, deliver 2027-03-15, direct sales
  near_goals:
  - Create a sales order for "Atlas Copco Brasil" with requested delivery 2027-03-15 and reason New Business.
  - Atlas Copco Brasil is reordering and wants it on March 25, 2027. Book it as a repeat.
  - The last shipment went well, so enter a repeat sales order for "Atlas Copco Brasil".
- name: '20'
  steps:
  - {action: click, target: Create Sales Order}
  - {action: type, target: Customer name, value: Atlas Copco Brasil}
  - {action: select, target: Distribution Channel, value: 20 — Indirect Sales}
  - {action: select, target: Payment Terms, value: IMMEDIATE}
  - {action: select, target: Incoterms, value: EXW}
  - {action: click, target: Save}
  goals:
  - 'Create a sales order for "Atlas Copco Brasil": Indirect Sales, payment terms IMMEDIATE, Incoterms EXW.'
  - Book a sale to Atlas Copco Brasil through the reseller channel, ex works, payable right away
  - Their credit is used up. Enter an indirect sales order for "Atlas Copco Brasil" with immediate payment and EXW.
  - SO for Atlas Copco Brasil, channel 20, EXW, immediate payment
  near_goals:
  - 'Create a sales order for "Atlas Copco Brasil": Direct Sales, payment terms IMMEDIATE, Incoterms EXW.'
  - Book a sale to Atlas Copco Brasil through the reseller channel, ex works, payable in 30 days
  - SO for Atlas Copco Brasil, channel 20, immediate payment
- name: '21'
  steps:
  - {action: click, target: Manage Sales Orders}
  - {action: click, target: '1000001234'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Cancelled}
  - {action: click, target: Save}
  goals:
  - Set sales order 1000001234 to Cancelled.
  - Call off Norelem's January order
  - Norelem backed out of the 24,850 USD order. Cancel it but keep it on file.
  - cancel SO 1000001234
  near_goals:
  - Set sales order 1000001244 to Cancelled.
  - Mark Norelem's January order finished
  - delete SO 1000001234
- name: '22'
  steps:
  - {action: click, target: Manage Sales Orders}
  - {action: click, target: '1000001244'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Cancelled}
  - {action: click, target: Save}
  goals:
  - Set sales order 1000001244 to Cancelled.
  - Call off the smaller of Norelem's two orders
  - Norelem still wants the January order; cancel only the February one.
  - Please cancel the 8,900 USD sales order
  near_goals:
  - Set sales order 1000001244 to In Process.
  - Call off the larger of Norelem's two orders
  - Norelem still wants the February order; cancel only the January one.
- name: '23'
  steps:
  - {action: click, target: Manage Sales Orders}
  - {action: click, target: '1000001234'}
  - {action: click, target: Edit}
  - {action: type, target: Requested Delivery Date, value: '2027-02-10'}
  - {action: click, target: Save}
  goals:
  - Change the requested delivery date of sales order 1000001234 to 2027-02-10.
  - Reschedule Norelem's 24,850 dollar order to arrive February 10, 2027
  - Rather than cancel, they'll wait. Move delivery of SO 1000001234 to 10 Feb 2027.
  - 'SO 1000001234 delivery: 2027-02-10'
  near_goals:
  - Change the requested delivery date of sales order 1000001234 to 2027-10-02.
  - Reschedule Norelem's 8,900 dollar order to arrive February 10, 2027
  - 'SO 1000001234 delivery: 2027-02-10, status In Process'
- name: '24'
  steps:
  - {action: click, target: Manage Sales Orders}
  - {action: click, target: '1000001234'}
  - {action: click, target: Edit}
  - {action: type, target: Customer Reference, value: ''}
  - {action: click, target: Save}
  goals:
  - Clear the customer reference of sales order 1000001234.
  - Take the buyer's PO number off Norelem's January order
  - PO-REF-4578 belongs to someone else. Blank the reference on SO 1000001234, keeping the order open.
  - SO 1000001234 should have no customer reference
  near_goals:
  - Clear the requested delivery date of sales order 1000001234.
  - Take the buyer's PO number off Norelem's February order
  - SO 1000001234 should have customer reference PO-REF-4579
- name: '25'
  steps:
  - {action: click, target: Manage Product Master Data}
  - {action: click, target: MAT-1002}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Inactive}
  - {action: click, target: Save}
  goals:
  - Set material MAT-1002 to Inactive.
  - Retire the 10mm steel rod
  - We've switched to titanium bar, so deactivate Steel Rod 10mm without renaming it.
  - deactivate MAT-1002
  near_goals:
  - Set material MAT-1002 to Active.
  - Retire the stainless steel plate
  - duplicate MAT-1002
- name: '26'
  steps:
  - {action: click, target: Manage Product Master Data}
  - {action: click, target: MAT-1002}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: Steel Rod 12mm}
  - {action: click, target: Save}
  goals:
  - Change the description of MAT-1002 to "Steel Rod 12mm".
  - Rename the steel rod product to Steel Rod 12mm
  - The diameter was mistyped. MAT-1002 should be called "Steel Rod 12mm"; its number stays.
  - Steel Rod 10mm should read Steel Rod 12mm
  near_goals:
  - Change the description of MAT-1009 to "Steel Rod 12mm".
  - Add a new product named Steel Rod 12mm
  - Steel Rod 10mm should read Steel Rod 12mm and be inactive
- name: '27'
  steps:
  - {action: click, target: Manage Product Master Data}
  - {action: click, target: MAT-1002}
  - {action: click, target: Edit}
  - {action: select, target: Material Type, value: HALB — Semi-Finished}
  - {action: select, target: Base Unit of Measure, value: M}
  - {action: click, target: Save}
  goals:
  - Change MAT-1002 to material type Semi-Finished with base unit M.
  - Reclassify the steel rod as semi-finished and count it in metres
  - We now cut it in-house. Make Steel Rod 10mm a HALB material with unit M.
  - 'MAT-1002: unit M, type HALB'
  near_goals:
  - Change MAT-1002 to material type Finished Product with base unit M.
  - Reclassify the steel rod as semi-finished and count it in litres
  - We now cut it in-house. Make Steel Rod 10mm a HALB material.
- name: '28'
  steps:
  - {action: click, target: 🔔 5}
  - {action: click, target: 'Low stock alert: Motor Assembly 5HP'}
  goals:
  - 'Mark the notification "Low stock alert: Motor Assembly 5HP" as read.'
  - Acknowledge the warning that we're running out of motors
  - Purchasing has already reordered, so mark just the low stock notification read.
  - 'low stock alert: mark as seen'
  near_goals:
  - 'Mark the notification "Price change alert: Aluminum Sheet 2mm" as read.'
  - Acknowledge the warning that a delivery is late
  - Purchasing has already reordered, so mark every notification read.
- name: '29'
  steps:
  - {action: click, target: Create Purchase Order}
  - {action: type, target: Supplier name, value: Euro Industrial Parts}
  - {action: click, target: Items (0)}
  - {action: click, target: Add}
  - {action: type, target: Material, value: Bearing SKF 6205}
  - {action: type, target: '0.00 #1', value: '40'}
  - {action: type, target: '0.00 #2', value: '27'}
  - {action: click, target: Save}
  goals:
  - Create a purchase order for "Euro Industrial Parts" with the item "Bearing SKF 6205", quantity 40, price 27.
  - Buy 40 of Bearing SKF 6205 from Euro Industrial Parts at 27 apiece
  - Maintenance is running low. Raise a PO to "Euro Industrial Parts" for 40 "Bearing SKF 6205" at 27 each.
  - 'New PO Euro Industrial Parts: Bearing SKF 6205, 40 PC at 27'
  near_goals:
  - Create a purchase order for "Euro Industrial Parts" with the item "Bearing SKF 6205", quantity 27, price 40.
  - Sell 40 of Bearing SKF 6205 to Euro Industrial Parts at 27 apiece
  - 'New PO Euro Industrial Parts: Bearing SKF 6205, 40 KG at 27'
- name: '30'
  steps:
  - {action: click, target: Create Purchase Order}
  - {action: type, target: Supplier name, value: Euro Industrial Parts}
  - {action: type, target: Notes, value: Bearing SKF 6205}
  - {action: click, target: Save}
  goals:
  - Create a purchase order for "Euro Industrial Parts" with the note "Bearing SKF 6205".
  - Start a purchase from Euro Industrial Parts with Bearing SKF 6205 as a remark
  - 'I don''t know quantities yet, so no items: just a new PO to "Euro Industrial Parts" noting "Bearing SKF 6205".'
  - New PO, supplier Euro Industrial Parts, notes Bearing SKF 6205
  near_goals:
  - Create a purchase order for "Euro Industrial Parts" with the item "Bearing SKF 6205".
  - Add Bearing SKF 6205 as a remark to the overdue purchase from Euro Industrial Parts
  - New PO, supplier Euro Industrial Parts, Frankfurt plant, notes Bearing SKF 6205
- name: '31'
  steps:
  - {action: click, target: 🔔 5}
  - {action: click, target: Mark All as Read}
  - {action: click, target: 🔔}
  - {action: click, target: Manage Purchase Orders}
  - {action: click, target: '4500001234'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Fully Delivered}
  - {action: click, target: Save}
  goals:
  - Mark all notifications as read and set purchase order 4500001234 to Fully Delivered.
  - Clear my unread alerts, then record that everything on the overdue Global Parts purchase has arrived
  - The truck finally came. Make PO 4500001234 Fully Delivered and mark my notifications read.
  - All alerts read; PO 4500001234 fully delivered
  near_goals:
  - Mark all notifications as read and set purchase order 4500001234 to Partially Delivered.
  - Record that everything on the overdue Global Parts purchase has arrived
  - All alerts read; PO 4500001241 fully delivered
- name: '32'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: click, target: '4500001234'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Partially Delivered}
  - {action: type, target: Notes, value: Rest ships Friday}
  - {action: click, target: Save}
  goals:
  - Set purchase order 4500001234 to Partially Delivered with the note "Rest ships Friday".
  - Record that only some of the overdue Global Parts purchase came, and remark Rest ships Friday
  - We got half the pallets. Mark PO 4500001234 partially delivered and write "Rest ships Friday" in its notes.
  - 'PO 4500001234: partial delivery status, note Rest ships Friday'
  near_goals:
  - Set purchase order 4500001234 to Fully Delivered with the note "Rest ships Friday".
  - Record that only some of the overdue Euro Industrial purchase came, and remark Rest ships Friday
  - We got half the pallets. Mark PO 4500001234 partially delivered.
- name: '33'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: click, target: '4500001234'}
  - {action: click, target: Edit}
  - {action: type, target: Supplier, value: Nordic Components AS}
  - {action: click, target: Save}
  goals:
  - Change the supplier of purchase order 4500001234 to "Nordic Components AS".
  - Hand the overdue Global Parts purchase over to Nordic Components AS
  - Global Parts can't deliver. Switch PO 4500001234 to "Nordic Components AS", keeping its number.
  - vendor on 4500001234 should be Nordic Components AS
  near_goals:
  - Change the supplier of purchase order 4500001240 to "Nordic Components AS".
  - Global Parts can't deliver. Close PO 4500001234 and raise a new one to "Nordic Components AS".
  - note on 4500001234 should be Nordic Components AS
- name: '34'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: check, target: ○, row: Shanghai Components Ltd., value: 'on'}
  - {action: check, target: ○, row: Deutsche Industrieteile GmbH, value: 'on'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete purchase orders 4500001242 and 4500001247.
  - Bin the Shanghai Components and Deutsche Industrieteile drafts
  - Budget is frozen. Remove all draft POs except the Atlantic Supply one.
  - Please drop POs 4500001247 and 4500001242
  near_goals:
  - Delete purchase orders 4500001242 and 4500001239.
  - Place the Shanghai Components and Deutsche Industrieteile drafts
  - Budget is frozen. Remove all draft POs including the Atlantic Supply one.
- name: '35'
  steps:
  - {action: click, target: Manage Sales Orders}
  - {action: click, target: '1000001240'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: In Process}
  - {action: select, target: Incoterms, value: EXW}
  - {action: click, target: Save}
  goals:
  - Set sales order 1000001240 to In Process with Incoterms EXW.
  - Show that work has begun on the Pacific Dynamics order, and make it ex works
  - They'll collect it themselves. Switch SO 1000001240 to EXW and its status to In Process.
  - 'Pacific Dynamics sales order: EXW, In Process'
  near_goals:
  - Set sales order 1000001240 to Completed with Incoterms EXW.
  - Show that work has begun on the Pacific Dynamics order
  - 'Pacific Dynamics sales order: DAP, In Process'
- name: '36'
  steps:
  - {action: click, target: Manage Purchase Orders}
  - {action: check, target: ○, row: Atlantic Supply Co., value: 'on'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  - {action: click, target: '4500001238'}
  - {action: click, target: Edit}
  - {action: type, target: Incoterms, value: EXW}
  - {action: click, target: Save}
  goals:
  - Delete purchase order 4500001239 and set the Incoterms of 4500001238 to "EXW".
  - Scrap the Atlantic Supply draft and have the Tokyo Electronics purchase ship EXW
  - 'From today''s review: PO 4500001239 should be deleted, and the Tokyo PO moved to "EXW".'
  - remove PO 4500001239; PO 4500001238 Incoterms EXW
  near_goals:
  - Delete purchase order 4500001238 and set the Incoterms of 4500001239 to "EXW".
  - Have the Tokyo Electronics purchase ship EXW
  - 'From today''s review: PO 4500001239 should be closed, and the Tokyo PO moved to "EXW".'
- name: '37'
  steps:
  - {action: click, target: Manage Product Master Data}
  - {action: click, target: MAT-1007}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Inactive}
  - {action: click, target: Save}
  - {action: click, target: 🔔 5}
  - {action: click, target: Mark All as Read}
  goals:
  - Set MAT-1007 to Inactive and mark all notifications as read.
  - Retire the copper wire and clear my unread alerts
  - We don't stock Copper Wire 1.5mm any more. Deactivate it, then mark every notification read.
  - deactivate MAT-1007, all alerts read
  near_goals:
  - Set MAT-1019 to Inactive and mark all notifications as read.
  - Retire the copper wire
  - We don't stock Copper Wire 1.5mm any more. Deactivate it, then mark only the low stock notification read.
