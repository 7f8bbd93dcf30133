# Model-labelled. README.md names the application.
application: woocommerce
demonstrations:
- name: '1'
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Orders}
  - {action: click, target: '#1002 David Nguyen'}
  - {action: select, target: 'Status:', value: Completed}
  - {action: click, target: Save order}
  goals:
  - 'Set order #1002 to Completed.'
  - David Nguyen's April 8 order has shipped, mark it done
  - complete order 1002
  - 'Change the status of order #1002 to Completed.'
  - David Nguyen's Apr 8 order has shipped, so mark it as complete.
  - Move the $67.50 order from Processing to Completed.
  near_goals:
  - 'Set order #1002 to On hold.'
  - complete order 1003
  - 'Change the status of order #1020 to Completed.'
  - David Nguyen's Apr 8 order has shipped, so mark it as refunded.
  - Move the $67.50 order from Completed to Processing.
- name: '2'
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Orders}
  - {action: click, target: '#1014 Tom Baker'}
  - {action: select, target: 'Status:', value: Cancelled}
  - {action: click, target: Save order}
  goals:
  - 'Cancel order #1014.'
  - Tom Baker doesn't want his on-hold order any more; cancel it
  - 'Open #1014, choose Cancelled, Save order'
  - 'Set the status of order #1014 to Cancelled.'
  - Tom Baker changed his mind, so call off his on-hold order.
  - Mark order number 1014 as cancelled.
  near_goals:
  - 'Refund order #1014.'
  - Cancel James Wilson's on-hold order
  - 'Set the status of order #1014 to Failed.'
  - Tom Baker changed his mind, so refund his on-hold order.
  - Mark order number 1004 as cancelled.
- name: '3'
  steps:
  - {action: click, target: Products}
  - {action: hover, target: Organic Flaxseed Oil OFO-018 In stock (60) | $19.99 |}
  - {action: click, target: Trash}
  goals:
  - Trash the product Organic Flaxseed Oil.
  - Delete the flaxseed oil from the shop
  - bin SKU OFO-018
  - Move Organic Flaxseed Oil to the trash.
  - We no longer sell the flaxseed oil, so remove that product.
  - Put the product with SKU OFO-018 in the bin.
  near_goals:
  - Mark Organic Flaxseed Oil out of stock.
  - Delete the tea tree oil from the shop
  - Move Organic Avocado Oil to the trash.
  - We no longer sell the flaxseed oil, so mark that product out of stock.
  - Take the product with SKU OFO-018 out of the bin.
- name: '4'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Payments}
  - {action: check, target: Cash on Delivery | Pay with cash upon delivery., value: 'on'}
  - {action: click, target: Save changes}
  goals:
  - Enable Cash on Delivery.
  - Let shoppers pay cash when the parcel arrives
  - turn on COD in payment settings
  - In the Payments settings, enable Cash on Delivery.
  - Let customers pay in cash when their order arrives.
  - Switch on cash on delivery as a payment method.
  near_goals:
  - Disable Cash on Delivery.
  - turn on bank transfer in payment settings
  - In the Payments settings, disable Cash on Delivery.
  - Let customers pay by check when they order.
  - Switch on cash on delivery as a payment method and switch off PayPal.
- name: '5'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Payments}
  - {action: check, target: PayPal | Pay via PayPal; you can pay with your, value: 'off'}
  - {action: click, target: Save changes}
  goals:
  - Disable PayPal.
  - Stop offering PayPal at checkout
  - The fees are too high, switch the PayPal gateway off
  - Under Payments, turn PayPal off.
  - Stop accepting PayPal at checkout.
  - The fees are too high, so deactivate the PayPal gateway.
  near_goals:
  - Enable PayPal.
  - Stop offering Stripe at checkout
  - Under Payments, turn Stripe off.
  - Start accepting PayPal at checkout.
  - The fees are too high, so rename the PayPal gateway.
- name: '7'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: 'Products #2'}
  - {action: check, target: Enable product reviews, value: 'off'}
  - {action: click, target: Save changes}
  goals:
  - Turn off product reviews.
  - Customers shouldn't be able to review items any more
  - 'product settings: reviews disabled'
  - Uncheck "Enable product reviews" in the Products settings.
  - Stop customers from leaving reviews on products.
  - We get too much spam, so disable reviews across the shop.
  near_goals:
  - Turn on product reviews.
  - Delete all product reviews
  - Check "Enable product reviews" in the Products settings.
  - Stop customers from using coupons on products.
  - We get too much spam, so delete reviews across the shop.
- name: '8'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: Enable the use of coupon codes, value: 'off'}
  - {action: click, target: Save changes}
  goals:
  - Disable the use of coupon codes.
  - Stop accepting discount codes store-wide
  - coupons off in general settings
  - Untick "Enable the use of coupon codes" and save the changes.
  - Turn off coupons for the whole store.
  - The sale is over, so stop accepting discount codes.
  near_goals:
  - Disable tax calculations.
  - Delete all the discount codes
  - Tick "Enable the use of coupon codes" and save the changes.
  - Turn off taxes for the whole store.
  - The sale is over, so delete the discount codes.
- name: '9'
  steps:
  - {action: click, target: Products}
  - {action: click, target: Organic Argan Oil}
  - {action: select, target: 'Status:', value: Published}
  - {action: click, target: Update}
  goals:
  - Set Organic Argan Oil to Published.
  - The argan oil draft is ready, put it on sale in the shop
  - publish argan oil
  - Change the status of Organic Argan Oil from Draft to Published.
  - The argan oil listing is ready, so make it live.
  - Publish the draft product with SKU OAO-014.
  near_goals:
  - Set Organic Argan Oil to Private.
  - publish the peppermint tea
  - Change the status of Organic Argan Oil from Published to Draft.
  - The avocado oil listing is ready, so make it live.
  - Duplicate the draft product with SKU OAO-014.
- name: '10'
  steps:
  - {action: click, target: Products}
  - {action: click, target: Rose Hip Facial Serum}
  - {action: select, target: 'Catalog visibility:', value: Hidden}
  - {action: click, target: Update}
  goals:
  - Set the catalog visibility of Rose Hip Facial Serum to Hidden.
  - Hide the rose hip serum from both shop and search
  - 'rose hip serum: hidden from catalog'
  - Change Catalog visibility to Hidden for Rose Hip Facial Serum.
  - Hide the rose hip serum from the shop catalog.
  - Shoppers should not come across product RFS-008, so make it hidden.
  near_goals:
  - Trash Rose Hip Facial Serum.
  - Show the rose hip serum in search results only
  - Change Catalog visibility to Search results only for Rose Hip Facial Serum.
  - Show the rose hip serum in the shop catalog.
  - Shoppers should not come across product RFS-008, so make it a draft.
- name: '11'
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Coupons}
  - {action: check, target: jlxs, value: 'on'}
  - {action: select, target: 5w7m, value: Move to Trash}
  - {action: click, target: Apply}
  goals:
  - Move the coupon FLAT5OFF to the trash.
  - Delete the code that gives $5 off any order
  - get rid of our five-dollar coupon
  - Trash the coupon FLAT5OFF.
  - Get rid of the coupon that gives $5 off any order.
  - The promotion has ended, so delete the FLAT5OFF discount code.
  near_goals:
  - Move the coupon WELCOME15 to the trash.
  - Change the $5 coupon to $6
  - Trash the coupon SAVE10.
  - Edit the coupon that gives $5 off any order.
  - The promotion has ended, so delete the FLAT5OFF discount code and disable coupons.
- name: '12'
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Orders}
  - {action: click, target: '#1003 Nina Patel'}
  - {action: type, target: Add a note, value: Gift wrap requested}
  - {action: click, target: Add}
  goals:
  - 'Add the private note "Gift wrap requested" to order #1003.'
  - 'Note on Nina Patel''s April 7 order: Gift wrap requested'
  - order 1003, internal note Gift wrap requested
  - 'Add a note "Gift wrap requested" to Nina Patel''s order #1003.'
  - On order 1003, record 'Gift wrap requested' as an internal note.
  - Nina Patel called, so write Gift wrap requested in the notes of her Apr 7 order.
  near_goals:
  - 'Send the customer note "Gift wrap requested" on order #1003.'
  - order 1004, internal note Gift wrap requested
  - 'Add a note "Gift card requested" to Nina Patel''s order #1003.'
  - On order 1013, record 'Gift wrap requested' as an internal note.
  - Nina Patel called, so write Gift wrap requested in the notes of her Apr 7 order and complete it.
- name: '13'
  steps:
  - {action: click, target: 'Order #1017'}
  - {action: type, target: Add a note..., value: Waiting for card retry}
  - {action: click, target: Add}
  goals:
  - 'Add the note "Waiting for card retry" to order #1017.'
  - 'On Robert Kim''s pending order, jot down privately: Waiting for card retry'
  - 'staff note for 1017: Waiting for card retry'
  - 'On order #1017, add a note that says "Waiting for card retry".'
  - Leave the remark 'Waiting for card retry' on Robert Kim's order.
  - The payment has not come in, so note Waiting for card retry on the $89.97 order by Robert Kim.
  near_goals:
  - 'Add the note "Waiting for card retry" to order #1017 and put it on hold.'
  - Email Robert Kim the note Waiting for card retry
  - 'On order #1018, add a note that says "Waiting for card retry".'
  - Delete the remark 'Waiting for card retry' on Robert Kim's order.
  - The payment has not come in, so note Waiting for bank transfer on the $89.97 order by Robert Kim.
- name: '14'
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Orders}
  - {action: click, target: '#1009 Mike Davis'}
  - {action: click, target: Refund}
  - {action: type, target: '89.97', value: '20'}
  - {action: click, target: Process refund}
  goals:
  - 'Refund $20 on order #1009.'
  - Give Mike Davis 20 dollars back on his March 24 order
  - partial refund, 20, order 1009
  - 'Process a refund of 20 for order #1009.'
  - Give Mike Davis $20 back on his Mar 24 order.
  - An item arrived damaged, so reimburse $20 on order 1009.
  near_goals:
  - 'Refund order #1009 in full.'
  - partial refund, 20, order 1004
  - 'Process a refund of 25 for order #1009.'
  - Give Mike Davis the full amount back on his Mar 24 order.
  - An item arrived damaged, so reimburse $20 on order 1006.
- name: '15'
  steps:
  - {action: click, target: Products}
  - {action: click, target: Organic Chamomile Tea}
  - {action: type, target: Sale price, value: '7.49'}
  - {action: click, target: Update}
  goals:
  - Set the sale price of Organic Chamomile Tea to 7.49.
  - Put the chamomile tea on offer at $7.49
  - 'chamomile: discounted price 7.49'
  - Enter a Sale price of 7.49 for Organic Chamomile Tea.
  - Put the chamomile tea on sale at $7.49.
  - For this week's promotion, discount product OCT-007 to 7.49.
  near_goals:
  - Set the regular price of Organic Chamomile Tea to 7.49.
  - Put the jasmine tea on offer at $7.49
  - Enter a Regular price of 7.49 for Organic Chamomile Tea.
  - Put the chamomile tea on sale at $7.99.
  - For this week's promotion, discount product OFO-018 to 7.49.
- name: '16'
  steps:
  - {action: click, target: Organic Avocado Oil, row: '1'}
  - {action: click, target: Inventory}
  - {action: type, target: Stock quantity, value: '210'}
  - {action: click, target: Update}
  goals:
  - Set the stock quantity of Organic Avocado Oil to 210.
  - We counted 210 bottles of avocado oil; update inventory
  - avocado oil stock = 210
  - Change Stock quantity to 210 for Organic Avocado Oil.
  - We counted 210 bottles of avocado oil, so update the inventory.
  - Set the number of units on hand for Organic Avocado Oil to 210.
  near_goals:
  - Set the stock quantity of Organic Avocado Oil to 120.
  - avocado oil price = 210
  - Change Stock quantity to 120 for Organic Avocado Oil.
  - We counted 210 bottles of argan oil, so update the inventory.
  - Set the low stock threshold for Organic Avocado Oil to 210.
- name: '17'
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Coupons}
  - {action: click, target: Add coupon}
  - {action: type, target: e.g. SAVE10, value: SPRING12}
  - {action: select, target: Discount type, value: Fixed cart discount}
  - {action: type, target: Coupon amount, value: '12'}
  - {action: type, target: No minimum, value: '60'}
  - {action: click, target: 'Publish #2'}
  goals:
  - 'Create the coupon SPRING12: fixed cart discount of 12, minimum spend 60.'
  - Make a code "SPRING12" that takes $12 off baskets of at least $60
  - new coupon SPRING12, 12 dollars off the cart, 60 minimum
  - Add a coupon with code SPRING12, type Fixed cart discount, amount 12 and minimum spend 60.
  - Set up the code 'SPRING12' to take $12 off carts of at least $60.
  - With a minimum spend of 60, offer a flat 12 off the cart through a new coupon "SPRING12".
  near_goals:
  - 'Create the coupon SPRING12: percentage discount of 12, minimum spend 60.'
  - new coupon SPRING12, 12 dollars off the cart, 60 maximum
  - Add a coupon with code SPRING12, type Fixed cart discount, amount 60 and minimum spend 12.
  - Set up the code 'SPRING12' to take 12% off carts of at least $60.
  - With a maximum spend of 60, offer a flat 12 off the cart through a new coupon "SPRING12".
- name: '18'
  steps:
  - {action: click, target: Products}
  - {action: click, target: 'Categories #1'}
  - {action: type, target: Name, value: Herbal Teas}
  - {action: select, target: Parent category, value: Teas & Beverages}
  - {action: click, target: 'Add new category #2'}
  goals:
  - Add the category "Herbal Teas" with parent Teas & Beverages.
  - Make Herbal Teas a new subcategory of teas and beverages
  - under Teas & Beverages, create Herbal Teas
  - Add a new category named "Herbal Teas" whose parent category is Teas & Beverages.
  - Under Teas & Beverages, create the subcategory Herbal Teas.
  - Our range is growing, so nest a new 'Herbal Teas' category inside Teas & Beverages.
  near_goals:
  - Add "Herbal Teas" as a top-level category.
  - Add a product tag Herbal Teas
  - Add a new category named "Herbal Teas" whose parent category is Supplements.
  - Under Herbal Teas, create the subcategory Teas & Beverages.
  - Our range is growing, so nest a new 'Fruit Teas' category inside Teas & Beverages.
- name: '19'
  steps:
  - {action: click, target: Products}
  - {action: click, target: 'Tags #1'}
  - {action: type, target: Name, value: keto}
  - {action: click, target: 'Add new tag #2'}
  goals:
  - Add a product tag "keto".
  - I want a new keto label available for products
  - create tag keto
  - Add a new tag named keto under Product Tags.
  - Create a 'keto' tag for our products.
  - Low-carb items are coming, so set up the tag "keto".
  near_goals:
  - Add a product category "keto".
  - Tag the almond butter keto
  - Add a new tag named paleo under Product Tags.
  - Create a 'keto' category for our products.
  - Low-carb items are coming, so remove the tag "keto".
- name: '20'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Currency, value: Euro (€)}
  - {action: click, target: Save changes}
  goals:
  - Change the currency to Euro.
  - Price the store in euros
  - switch shop currency to EUR
  - In Settings, set Currency to Euro (€).
  - List the shop's prices in euros from now on.
  - We are moving to Europe, so switch the store to EUR.
  near_goals:
  - Change the currency to Pound Sterling.
  - Put the currency symbol on the right
  - In Settings, set Currency to Pound sterling (£).
  - Stop listing the shop's prices in euros from now on.
  - We are moving to Europe, so switch the store to EUR and the country to Germany.
- name: '21'
  steps:
  - {action: click, target: Products}
  - {action: click, target: 'Add New #2'}
  - {action: type, target: Product name, value: Coconut Lip Balm}
  - {action: type, target: Regular price, value: '6.50'}
  - {action: check, target: Skincare, value: 'on'}
  - {action: click, target: 'Publish #2'}
  goals:
  - Publish a new product "Coconut Lip Balm", regular price 6.50, category Skincare.
  - Start selling Coconut Lip Balm for $6.50 under skincare
  - add skincare item Coconut Lip Balm at 6.50
  - Add and publish a product named "Coconut Lip Balm" in Skincare with a regular price of 6.50.
  - Start selling Coconut Lip Balm for $6.50 under Skincare.
  - Put a new Skincare item, 'Coconut Lip Balm', live in the shop at 6.50.
  near_goals:
  - Publish a new product "Coconut Lip Balm", regular price 6.50, category Supplements.
  - add skincare item Coconut Lip Balm at 6.50 with 40 in stock
  - Add and publish a product named "Coconut Lip Balm" in Skincare with a sale price of 6.50.
  - Start selling Coconut Lip Balm for $6.50 under Supplements.
  - Put a new Skincare item, 'Coconut Lip Balm', live in the shop at 5.60.
- name: '22'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: 'Products #2'}
  - {action: select, target: Weight unit, value: kg}
  - {action: select, target: Dimensions unit, value: cm}
  - {action: click, target: Save changes}
  goals:
  - Set the weight unit to kg and the dimensions unit to cm.
  - Measure products in kilograms and centimetres
  - 'go metric: cm and kg'
  - In the Products settings, choose cm as Dimensions unit and kg as Weight unit.
  - Measure products in kilograms and centimetres.
  - We are going metric, so switch weights to kg and sizes to cm.
  near_goals:
  - Set the weight unit to g and the dimensions unit to cm.
  - Weigh products in kilograms
  - In the Products settings, choose mm as Dimensions unit and kg as Weight unit.
  - Measure products in grams and centimetres.
  - We are going metric, so switch weights to kg, sizes to cm and the currency to euros.
- name: '23'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: City, value: Oakland}
  - {action: type, target: Postcode / ZIP, value: '94607'}
  - {action: click, target: Save changes}
  goals:
  - Change the store's city to Oakland and postcode to 94607.
  - Our shop address is now in Oakland, ZIP 94607
  - 'store address: "Oakland", "94607"'
  - In Store Address, set Postcode / ZIP to 94607 and City to Oakland.
  - The shop has moved to Oakland, ZIP 94607; update its address.
  - Use "Oakland" as the town and "94607" as the postal code of the store.
  near_goals:
  - Change the store's city to Oakland.
  - 'store address: Berkeley, 94607'
  - In Store Address, set Postcode / ZIP to 94670 and City to Oakland.
  - The shop has moved to Berkeley, ZIP 94607; update its address.
  - Use "Oakland" as the street and "94607" as the postal code of the store.
- name: '25'
  kind: compares
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Coupons}
  - {action: click, target: EXPIRED20}
  - {action: type, target: Coupon amount, value: '30'}
  - {action: click, target: Update}
  goals:
  - Set the amount of the most used coupon to 30.
  - Raise our most redeemed code to 30% off
  - 'coupon with the highest usage: amount 30'
  near_goals:
  - Set the amount of the least used coupon to 30.
  - Limit our most redeemed code to 30 uses
- name: '26'
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Orders}
  - {action: check, target: x5c6, value: 'on'}
  - {action: check, target: w52o, value: 'on'}
  - {action: select, target: 5w7m, value: Change status to Processing}
  - {action: click, target: Apply}
  goals:
  - 'Change orders #1017 and #1018 to Processing.'
  - Robert Kim and Julia Brooks have paid; move their pending orders to processing
  - bulk set 1017, 1018 to processing
  - Change the status of the Pending payment orders from Apr 9 and Apr 10 to Processing.
  - The $89.97 and $32.99 pending orders have been paid, so mark both as processing.
  - Move the orders of Apr 10 and Apr 9 from Pending payment to Processing in one go.
  near_goals:
  - 'Change orders #1017 and #1018 to Completed.'
  - bulk set 1017, 1019 to processing
  - Change the status of the Pending payment orders from Apr 9 and Apr 10 to Completed.
  - The $89.97 and $55.98 pending orders have been paid, so mark both as processing.
  - Move the orders of Apr 10 and Apr 9 from Processing to Pending payment in one go.
- name: '27'
  kind: compares
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Orders}
  - {action: click, target: '#1025 Mike Davis'}
  - {action: select, target: 'Status:', value: Cancelled}
  - {action: click, target: Save order}
  goals:
  - Cancel the most recent failed order.
  - Find the latest order whose payment failed and cancel it
  - newest failed order -> cancelled
  near_goals:
  - Trash the most recent failed order.
  - Cancel the latest on-hold order
- name: '28'
  kind: visit
  steps:
  - {action: click, target: Products}
  - {action: click, target: Published (25)}
  goals:
  - Show the Published products.
  - List only the items that are live in the shop
  - products, published tab
  - Filter the Products list to Published.
  - Let me see the items that are live in the shop.
  - List only the products we have published.
  near_goals:
  - Show the Draft products.
  - Publish all products
  - Filter the Products list to Draft.
  - Let me see the coupons that are live in the shop.
  - Trash only the products we have published.
- name: '29'
  kind: visit
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Orders}
  - {action: type, target: Search orders..., value: Emily Chen}
  - {action: click, target: Search orders}
  goals:
  - Search orders for Emily Chen.
  - Pull up what Emily Chen has ordered
  - find Emily Chen's orders
  - In Orders, search for "Emily Chen".
  - Look up the purchases made by Emily Chen.
  - Emily Chen is on the phone, so find her orders.
  near_goals:
  - Search customers for Emily Chen.
  - find Mike Davis's orders
  - In Customers, search for "Emily Chen".
  - Look up the purchases made by Emily Clark.
  - Emily Chen is on the phone, so cancel her orders.
- name: '30'
  kind: question
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Coupons}
  goals:
  - How many times has FREESHIP been used?
  - What's the usage count of the FREESHIP coupon
  answer: '67'
- name: '31'
  kind: question
  steps:
  - {action: click, target: Products}
  goals:
  - How many products are drafts?
  - Count the unpublished draft products
  answer: '2'
- name: '32'
  kind: every
  steps:
  - {action: click, target: W XooCommerce}
  - {action: click, target: Orders}
  - {action: click, target: '#1014 Tom Baker'}
  - {action: select, target: 'Status:', value: Processing}
  - {action: click, target: Save order}
  - {action: click, target: Back to orders}
  - {action: click, target: '#1015 James Wilson'}
  - {action: select, target: 'Status:', value: Processing}
  - {action: click, target: Save order}
  - {action: click, target: Back to orders}
  - {action: click, target: '#1016 Chris Taylor'}
  - {action: select, target: 'Status:', value: Processing}
  - {action: click, target: Save order}
  goals:
  - Set all On hold orders to Processing.
  - Release every held order into processing
  - each order on hold should now be processing
  near_goals:
  - Set all On hold orders to Cancelled.
  - Move every pending payment order to processing
