# Model-labelled. README.md names the application.
application: shopify_admin
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Discounts}
  - {action: click, target: Deactivate, row: Welcome 15% Off}
  goals:
  - Deactivate the Welcome 15% Off discount.
  - Stop the WELCOME15 code from working, but keep it in the list
  - switch off the 15% welcome coupon
  near_goals:
  - Delete the Welcome 15% Off discount.
  - Switch off the SUMMER10 coupon
- name: '2'
  steps:
  - {action: click, target: Discounts}
  - {action: click, target: Activate, row: Holiday 20% Off}
  goals:
  - Activate the Holiday 20% Off discount.
  - Make the scheduled holiday promo live now
  - In Discounts, click Activate next to HOLIDAY20.
  near_goals:
  - Activate the Flash Sale 25% discount.
  - Get rid of the holiday promo
- name: '3'
  steps:
  - {action: click, target: Discounts}
  - {action: click, target: hover ffd text rounded lucide trash, row: Flash Sale 25%}
  - {action: click, target: Delete}
  goals:
  - Delete the Flash Sale 25% discount.
  - Remove the FLASH25 code for good
  - The flash sale coupon has expired, so clear it out of the list.
  near_goals:
  - Reactivate the FLASH25 code.
  - Delete the Flash Sale Promo campaign
- name: '4'
  steps:
  - {action: click, target: Products}
  - {action: check, target: Slim Fit Jeans, value: 'on'}
  - {action: click, target: Archive}
  goals:
  - Archive Slim Fit Jeans.
  - We no longer sell the jeans; move them to the archive
  - 'Products: tick Slim Fit Jeans and hit Archive'
  near_goals:
  - Delete Slim Fit Jeans.
  - Put the jeans back in draft
- name: '5'
  steps:
  - {action: click, target: Products}
  - {action: check, target: Yoga Mat, value: 'on'}
  - {action: click, target: Set as active}
  goals:
  - Set Yoga Mat as active.
  - Start selling the yoga mat
  - take the Wellness product out of draft and make it live
  near_goals:
  - Archive the Yoga Mat.
  - Start selling the silk scarf
- name: '6'
  steps:
  - {action: click, target: Products}
  - {action: check, target: Scented Soy Candle, value: 'on'}
  - {action: click, target: Set as draft}
  goals:
  - Set Scented Soy Candle as draft.
  - Unpublish the candle back to draft
  - Candle listing needs new photos. Make it a draft for now.
  near_goals:
  - Archive Scented Soy Candle.
  - Make the water bottle a draft
- name: '7'
  steps:
  - {action: click, target: Customers}
  - {action: click, target: Marcus Johnson}
  - {action: click, target: Delete}
  - {action: click, target: Delete customer}
  goals:
  - Delete the customer Marcus Johnson.
  - Erase the customer record for marcus.j@example.com
  - Remove our Chicago customer Marcus from the store
  near_goals:
  - Delete the customer John Doe.
  - Cancel Marcus Johnson's latest order
- name: '8'
  steps:
  - {action: click, target: Content}
  - {action: click, target: 'Pages Create and manage standalone pages like About, Contact, FAQ,'}
  - {action: click, target: hover ffd text rounded lucide trash, row: Shipping & Returns}
  - {action: click, target: Delete}
  goals:
  - Delete the Shipping & Returns page.
  - Remove the store's page about shipping and returns
  - under Content > Pages, trash shipping-returns
  near_goals:
  - Hide the Shipping & Returns page.
  - Remove the FAQ page
- name: '9'
  steps:
  - {action: click, target: Content}
  - {action: click, target: 'Blog posts Write blog posts to share news, stories, and'}
  - {action: click, target: hover ffd text rounded lucide trash, row: How to Style a Crossbody Bag}
  - {action: click, target: Delete}
  goals:
  - Delete the blog post "How to Style a Crossbody Bag".
  - Remove the article on styling crossbody bags
  - Trash the crossbody post from our blog
  near_goals:
  - Delete the Leather Crossbody Bag product.
  - Remove the article on organic skincare
- name: '11'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Weight unit, value: Kilograms (kg)}
  - {action: click, target: Save}
  goals:
  - Set the weight unit to Kilograms (kg).
  - We weigh things in kilos, update the store
  - 'store settings: pounds to kg'
  near_goals:
  - Set the weight unit to Grams.
  - Switch the store to pounds
- name: '12'
  steps:
  - {action: click, target: Orders}
  - {action: click, target: Fulfill order, row: '#1009'}
  goals:
  - 'Fulfill order #1009.'
  - Mark Sophie Martin's $89.12 order as shipped
  - From the orders list, fulfil 1009
  near_goals:
  - 'Refund order #1009.'
  - Mark Priya Patel's $81.57 order as shipped
- name: '13'
  steps:
  - {action: click, target: Online Store}
  - {action: click, target: Navigation}
  - {action: click, target: 'hover ffd text rounded flex shrink lucide trash #3'}
  goals:
  - Remove Collections from the Main menu.
  - Take the Collections link out of the shop's main navigation
  - Online Store > Navigation, delete the Collections item
  near_goals:
  - Remove Shop from the Main menu.
  - Add a Collections link to the footer menu
- name: '14'
  steps:
  - {action: click, target: Customers}
  - {action: click, target: Add customer}
  - {action: type, target: First name, value: Noor}
  - {action: type, target: Last name, value: Haddad}
  - {action: type, target: Email, value: noor.h@example.org}
  - {action: click, target: Save customer}
  goals:
  - 'Add a customer: first name Noor, last name Haddad, email noor.h@example.org.'
  - Register Noor Haddad (noor.h@example.org) as a new shopper
  - new customer "Noor" "Haddad", "noor.h@example.org"
  near_goals:
  - Add customer Noor Haddad, noor.h@example.org, phone 555-0190.
  - Change Noor Haddad's email to noor.h@example.org
- name: '15'
  steps:
  - {action: click, target: Add product}
  - {action: type, target: Short sleeve t-shirt, value: Linen Apron}
  - {action: select, target: Status, value: Draft}
  - {action: type, target: e.g. Nike, value: Hearth Works}
  - {action: click, target: Save}
  goals:
  - Add a product "Linen Apron" with vendor "Hearth Works" and status Draft.
  - List a Linen Apron from Hearth Works, but keep it as a draft
  - Draft a new item, Linen Apron, supplied by Hearth Works.
  near_goals:
  - Add an active product "Linen Apron" with vendor "Hearth Works".
  - Draft a product Hearth Works from the vendor Linen Apron
- name: '16'
  steps:
  - {action: click, target: Discounts}
  - {action: click, target: Create discount}
  - {action: type, target: e.g. Summer sale, value: Loyalty reward}
  - {action: type, target: e.g. SUMMER20, value: THANKS12}
  - {action: type, target: '10', value: '12'}
  - {action: check, target: Limit to one use per customer, value: 'on'}
  - {action: click, target: Create discount}
  goals:
  - Create a discount "Loyalty reward", code "THANKS12", 12 percent, limited to one use per customer.
  - Set up coupon THANKS12 for 12% off, once per shopper, and call it Loyalty reward
  - I want a one-per-customer 12% promo named Loyalty reward with the code THANKS12.
  near_goals:
  - Create a discount "Loyalty reward", code "THANKS12", $12 off, one use per customer.
  - Set up Loyalty reward, code THANKS12, 12% off, that each customer can use any number of times
- name: '18'
  steps:
  - {action: click, target: '#1017 Carlos Rivera $161.97'}
  - {action: type, target: Leave a comment, value: Customer asked for gift wrap}
  - {action: click, target: Post}
  goals:
  - 'Post the comment "Customer asked for gift wrap" on order #1017.'
  - 'On Carlos Rivera''s $161.97 order, add to the timeline: Customer asked for gift wrap'
  - Leave "Customer asked for gift wrap" on 1017
  near_goals:
  - 'Post "Customer asked for gift wrap" on order #1018.'
  - Email Carlos Rivera "Customer asked for gift wrap"
- name: '19'
  steps:
  - {action: click, target: '#1008 Priya Patel $81.57'}
  - {action: click, target: Fulfill items}
  - {action: type, target: e.g. 1Z999AA10123456784, value: '9400111899223'}
  - {action: select, target: Shipping carrier, value: USPS}
  - {action: click, target: Fulfill items}
  goals:
  - 'Fulfill order #1008 with tracking number 9400111899223 and carrier USPS.'
  - Priya Patel's $81.57 order went out by USPS, tracking "9400111899223". Mark it shipped.
  - ship 1008 via USPS, 9400111899223
  near_goals:
  - 'Fulfill order #1008 with UPS, tracking number 9400111899223.'
  - ship 1009 via USPS, 9400111899223
- name: '20'
  steps:
  - {action: click, target: Orders}
  - {action: click, target: '#1011'}
  - {action: click, target: Edit}
  - {action: select, target: Payment status, value: Paid}
  - {action: click, target: Save changes}
  goals:
  - 'Change the payment status of order #1011 to Paid.'
  - Ahmed Hassan has settled his $103.18 order, record it as paid
  - Open order 1011, click Edit, choose Paid and save.
  near_goals:
  - 'Set order #1011''s payment status to Voided.'
  - Mark Emma Williams's pending order as paid
- name: '21'
  steps:
  - {action: click, target: Products}
  - {action: click, target: Leather Crossbody Bag}
  - {action: type, target: '0.00', value: '79.50'}
  - {action: click, target: Save}
  goals:
  - Change the price of Leather Crossbody Bag to 79.50.
  - The leather bag should now cost $79.50
  - 'reprice crossbody bag: 79.50'
  near_goals:
  - Change the price of Leather Crossbody Bag to 97.50.
  - The running sneakers should now cost $79.50
- name: '22'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Store phone, value: +1 503 555 0177}
  - {action: click, target: Save}
  goals:
  - Change the store phone to +1 503 555 0177.
  - 'Our shop has a new number: "+1 503 555 0177"'
  - In Settings put +1 503 555 0177 as the phone and save
  near_goals:
  - Change John Doe's phone to +1 503 555 0177.
  - Set the store phone to +1 503 555 0717
- name: '23'
  steps:
  - {action: click, target: Online Store}
  - {action: click, target: Preferences}
  - {action: type, target: Describe your store for search engines..., value: Everyday goods made to last}
  - {action: click, target: Save}
  goals:
  - Set the meta description to "Everyday goods made to last".
  - 'Search engines should describe our shop as: Everyday goods made to last'
  - In online store preferences, use "Everyday goods made to last" for the SEO description
  near_goals:
  - Set the homepage title to "Everyday goods made to last".
  - Rename the store to Everyday goods made to last
- name: '24'
  steps:
  - {action: click, target: Orders}
  - {action: click, target: Create order}
  - {action: type, target: Jane Smith, value: Tom Reyes}
  - {action: type, target: jane@example.com, value: tom@example.net}
  - {action: type, target: Product name, value: Yoga Mat}
  - {action: type, target: Qty, value: '2'}
  - {action: type, target: Price, value: '35'}
  - {action: click, target: Create order}
  goals:
  - Create an order for Tom Reyes, tom@example.net, with 2 of Yoga Mat at price 35.
  - '"Tom Reyes" (tom@example.net) phoned to buy two of the "Yoga Mat" at $35 each; enter it'
  - 'new order: 2 x Yoga Mat @ 35, Tom Reyes, tom@example.net'
  near_goals:
  - Create an order for Tom Reyes, tom@example.net, with 3 of Yoga Mat at 35.
  - 'Enter an already paid order: 2 x Yoga Mat at $35 for Tom Reyes, tom@example.net'
- name: '25'
  steps:
  - {action: click, target: Discounts}
  - {action: click, target: Deactivate, row: Summer Sale 10%}
  - {action: click, target: Deactivate, row: Free Shipping}
  goals:
  - Deactivate the Summer Sale 10% and Free Shipping discounts.
  - Turn off both SUMMER10 and FREESHIP
  - End the summer coupon and the free delivery one too.
  near_goals:
  - Deactivate only the Summer Sale 10% discount.
  - Turn off SUMMER10 and WELCOME15
- name: '26'
  steps:
  - {action: click, target: Products}
  - {action: check, target: Ceramic Mug Set, value: 'on'}
  - {action: click, target: Set as active}
  - {action: click, target: Discounts}
  - {action: click, target: Deactivate, row: BOGO Accessories}
  goals:
  - Set Ceramic Mug Set as active and deactivate the BOGO Accessories discount.
  - Put the mugs on sale in the store, then stop the buy-one-get-one offer
  - publish mug set; BOGO off
  near_goals:
  - Set Ceramic Mug Set as active and delete the BOGO Accessories discount.
  - Archive the mugs and stop the buy-one-get-one offer
- name: '27'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Store currency, value: Euro (EUR)}
  - {action: type, target: Store name, value: Evergreen Europe}
  - {action: click, target: Save}
  goals:
  - Set the store currency to Euro and the store name to "Evergreen Europe".
  - Rename the shop Evergreen Europe and charge in euros
  - 'We''re moving to the EU: currency EUR, name Evergreen Europe.'
  near_goals:
  - Set the currency to British Pound and the name to "Evergreen Europe".
  - Rename the shop Evergreen Europe, charge in euros and weigh in kg
- name: '28'
  steps:
  - {action: click, target: '#1018 Lisa Chen $112.89'}
  - {action: click, target: Edit}
  - {action: type, target: 'tag1, tag2, tag3', value: rush}
  - {action: click, target: Save changes}
  - {action: type, target: Leave a comment, value: Ship before Friday}
  - {action: click, target: Post}
  goals:
  - 'Tag order #1018 "rush" and post the comment "Ship before Friday".'
  - 'Lisa Chen''s $112.89 order needs the tag rush and a timeline comment: Ship before Friday'
  - '1018: add tag rush, then comment Ship before Friday'
  near_goals:
  - 'Tag order #1010 "rush" and post "Ship before Friday" on it.'
  - Tag 1018 rush, comment Ship before Friday, and fulfill it
- name: '29'
  kind: compares
  steps:
  - {action: click, target: Products}
  - {action: check, target: Classic Cotton T-Shirt, value: 'on'}
  - {action: click, target: Set as draft}
  goals:
  - Set the product with the most inventory as draft.
  - Whichever item we have most of in stock, move it to draft
  - best-stocked product -> draft
  near_goals:
  - Set the active product with the least inventory as draft.
  - Archive the item we have most of in stock
- name: '30'
  kind: compares
  steps:
  - {action: click, target: Discounts}
  - {action: click, target: Deactivate, row: Free Shipping}
  goals:
  - Deactivate the active discount with the highest usage.
  - Of the coupons still running, switch off the most redeemed
  - Our most used live promo costs too much. Turn it off.
  near_goals:
  - Deactivate the active discount with the lowest usage.
  - Delete the most redeemed of the running coupons
- name: '31'
  kind: compares
  steps:
  - {action: click, target: Customers}
  - {action: click, target: Sarah Kim}
  goals:
  - Open the customer with the highest amount spent.
  - Show me our biggest spender's profile
  - pull up the customer who has spent the most
  near_goals:
  - Open the customer with the lowest amount spent.
  - Delete our biggest spender
- name: '32'
  kind: every
  steps:
  - {action: click, target: Products}
  - {action: check, target: Silk Scarf, value: 'on'}
  - {action: check, target: Ceramic Mug Set, value: 'on'}
  - {action: check, target: Yoga Mat, value: 'on'}
  - {action: click, target: Set as active}
  goals:
  - Set all draft products as active.
  - Publish everything that's still a draft in the catalogue
  - no more product drafts, make them all live
  near_goals:
  - Archive all draft products.
  - Make every archived product live again
- name: '33'
  kind: every
  steps:
  - {action: click, target: Products}
  - {action: check, target: Organic Face Cream, value: 'on'}
  - {action: check, target: Yoga Mat, value: 'on'}
  - {action: click, target: Archive}
  goals:
  - Archive every product from the vendor Pure Glow.
  - We dropped Pure Glow as a supplier, so move their items to the archive
  - 'all Pure Glow products: archive'
  near_goals:
  - Archive every product from Glow & Co.
  - Delete all the Pure Glow items
- name: '34'
  kind: visit
  steps:
  - {action: click, target: Orders}
  - {action: click, target: Unpaid}
  goals:
  - Show the Unpaid orders.
  - Which orders are still awaiting payment? List them.
  - Go to Orders and click the Unpaid tab
  near_goals:
  - Show the Unfulfilled orders.
  - Mark the unpaid orders as paid
- name: '35'
  kind: visit
  steps:
  - {action: click, target: Customers}
  - {action: type, target: Search customers, value: Tanaka}
  goals:
  - Search customers for Tanaka.
  - Look up the shopper named Tanaka
  - find Tanaka in the customer list
  near_goals:
  - Search orders for Tanaka.
  - Delete the customer Tanaka
- name: '36'
  kind: visit
  steps:
  - {action: click, target: Discounts}
  - {action: click, target: Expired}
  goals:
  - Show the expired discounts.
  - List coupons that have run out
  - filter Discounts to Expired
  near_goals:
  - Show the scheduled discounts.
  - Delete the coupons that have run out
- name: '37'
  kind: question
  steps:
  - {action: click, target: Products}
  goals:
  - How many products are drafts?
  - What's the count of draft items in the catalogue?
  - number of draft products
  answer: '3'
- name: '38'
  kind: question
  steps:
  - {action: click, target: Marketing}
  goals:
  - What is the revenue from marketing?
  - How much money have our campaigns brought in altogether?
  - total marketing revenue?
  answer: $41,216.74
- name: '39'
  steps:
  - {action: click, target: '#1010 Lisa Chen $32.98'}
  - {action: click, target: Refund}
  - {action: check, target: Refund shipping ($5.99), value: 'on'}
  - {action: type, target: Reason for refund..., value: Late delivery}
  - {action: click, target: Refund $5.99}
  goals:
  - 'Refund the shipping on order #1010 with the reason "Late delivery".'
  - 'Give Lisa Chen her postage back on the $32.98 order, reason: Late delivery'
  - '1010: refund shipping only, "Late delivery"'
  near_goals:
  - 'Refund order #1010 in full with the reason "Late delivery".'
  - Refund the shipping on 1018, reason Late delivery
- name: '40'
  kind: compares
  steps:
  - {action: click, target: Products}
  - {action: check, target: Yoga Mat, value: 'on'}
  - {action: click, target: Archive}
  goals:
  - Archive the draft product with the least inventory.
  - Of the drafts, move the lowest-stocked item to the archive
  - archive whichever draft has the fewest units
  near_goals:
  - Archive the draft product with the most inventory.
  - Publish the lowest-stocked draft
