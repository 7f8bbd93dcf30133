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
  near_goals:
  - 'Set order #1002 to On hold.'
  - complete order 1003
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
  near_goals:
  - 'Refund order #1014.'
  - Cancel James Wilson's on-hold order
- name: '3'
  steps:
  - {action: click, target: Products}
  - {action: hover, target: Organic Flaxseed Oil OFO-018 In stock (60) | $19.99 |}
  - {action: click, target: Trash}
  goals:
  - Trash the product Organic Flaxseed Oil.
  - Delete the flaxseed oil from the shop
  - bin SKU OFO-018
  near_goals:
  - Mark Organic Flaxseed Oil out of stock.
  - Delete the tea tree oil from the shop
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
  near_goals:
  - Disable Cash on Delivery.
  - turn on bank transfer in payment settings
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
  near_goals:
  - Enable PayPal.
  - Stop offering Stripe at checkout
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
  near_goals:
  - Turn on product reviews.
  - Delete all product reviews
- name: '8'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: Enable the use of coupon codes, value: 'off'}
  - {action: click, target: Save changes}
  goals:
  - Disable the use of coupon codes.
  - Stop accepting discount codes store-wide
  - coupons off in general settings
  near_goals:
  - Disable tax calculations.
  - Delete all the discount codes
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
  near_goals:
  - Set Organic Argan Oil to Private.
  - publish the peppermint tea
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
  near_goals:
  - Trash Rose Hip Facial Serum.
  - Show the rose hip serum in search results only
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
  near_goals:
  - Move the coupon WELCOME15 to the trash.
  - Change the $5 coupon to $6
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
  near_goals:
  - 'Send the customer note "Gift wrap requested" on order #1003.'
  - order 1004, internal note Gift wrap requested
- name: '13'
  steps:
  - {action: click, target: 'Order #1017'}
  - {action: type, target: Add a note..., value: Waiting for card retry}
  - {action: click, target: Add}
  goals:
  - 'Add the note "Waiting for card retry" to order #1017.'
  - 'On Robert Kim''s pending order, jot down privately: Waiting for card retry'
  - 'staff note for 1017: Waiting for card retry'
  near_goals:
  - 'Add the note "Waiting for card retry" to order #1017 and put it on hold.'
  - Email Robert Kim the note Waiting for card retry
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
  near_goals:
  - 'Refund order #1009 in full.'
  - partial refund, 20, order 1004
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
  near_goals:
  - Set the regular price of Organic Chamomile Tea to 7.49.
  - Put the jasmine tea on offer at $7.49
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
  near_goals:
  - Set the stock quantity of Organic Avocado Oil to 120.
  - avocado oil price = 210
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
  near_goals:
  - 'Create the coupon SPRING12: percentage discount of 12, minimum spend 60.'
  - new coupon SPRING12, 12 dollars off the cart, 60 maximum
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
  near_goals:
  - Add "Herbal Teas" as a top-level category.
  - Add a product tag Herbal Teas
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
  near_goals:
  - Add a product category "keto".
  - Tag the almond butter keto
- name: '20'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Currency, value: Euro (€)}
  - {action: click, target: Save changes}
  goals:
  - Change the currency to Euro.
  - Price the store in euros
  - switch shop currency to EUR
  near_goals:
  - Change the currency to Pound Sterling.
  - Put the currency symbol on the right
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
  near_goals:
  - Publish a new product "Coconut Lip Balm", regular price 6.50, category Supplements.
  - add skincare item Coconut Lip Balm at 6.50 with 40 in stock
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
  near_goals:
  - Set the weight unit to g and the dimensions unit to cm.
  - Weigh products in kilograms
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
  near_goals:
  - Change the store's city to Oakland.
  - 'store address: Berkeley, 94607'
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
  near_goals:
  - 'Change orders #1017 and #1018 to Completed.'
  - bulk set 1017, 1019 to processing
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
  near_goals:
  - Show the Draft products.
  - Publish all products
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
  near_goals:
  - Search customers for Emily Chen.
  - find Mike Davis's orders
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
