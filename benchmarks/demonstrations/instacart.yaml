# Model-labelled. README.md names the application.
application: instacart
demonstrations:
- name: '1'
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Add, row: $1.5}
  goals:
  - Add an Avocado from Fresh Market to the cart.
  - I need one avocado
  - Open Fresh Market and click Add on Avocado.
  - At Fresh Market, add one Avocado to my cart.
  - I'm making guacamole, so put a Fresh Market avocado in my basket.
  - Drop an avocado into my Fresh Market cart.
  near_goals:
  - Add Red Apples from Fresh Market.
  - Put three avocados in my cart
  - At Fresh Market, add three Avocados to my cart.
  - I'm making guacamole, so put a Grocery King avocado in my basket.
  - Take an avocado out of my Fresh Market cart.
- name: '2'
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Add, row: $4.99}
  goals:
  - Add Sourdough Bread to my cart at Fresh Market.
  - Grab a loaf of sourdough
  - We're out of bread, put a loaf in the basket
  near_goals:
  - Add Bagels to my cart.
  - Take the sourdough out of my cart
- name: '3'
  steps:
  - {action: click, target: 'Grocery King Grocery King By 11:00 AM $5.99 delivery Min'}
  - {action: click, target: Add, row: Pasta Sauce}
  goals:
  - Add Pasta Sauce from Grocery King.
  - Put a jar of sauce for spaghetti in my basket
  - pasta sauce x1 to cart
  - Add a jar of Pasta Sauce to the cart at Grocery King.
  - Put Grocery King's $2.99 pasta sauce in my basket.
  - For tonight's dinner I need one pasta sauce from Grocery King in my cart.
  near_goals:
  - Add Bananas from Grocery King.
  - Order a jar of pasta sauce and check out
  - Add a jar of Peanut Butter to the cart at Grocery King.
  - Remove Grocery King's $2.99 pasta sauce from my basket.
  - For tonight's dinner I need two pasta sauces from Grocery King in my cart.
- name: '4'
  steps:
  - {action: click, target: 'Grocery King Grocery King By 11:00 AM $5.99 delivery Min'}
  - {action: click, target: Add, row: Bananas}
  goals:
  - Add Bananas from Grocery King to the cart.
  - Get a pound of the 69-cent bananas in my basket
  - At Grocery King, add a pound of bananas
  - Open Grocery King and add Bananas to my cart.
  - Put a pound of Grocery King bananas in the basket.
  - We're out of bananas, so add some to my Grocery King cart.
  near_goals:
  - Add Organic Bananas from Fresh Market.
  - Add 2 lb of bananas at Grocery King
  - Open Fresh Market and add Bananas to my cart.
  - Put a pound of Grocery King apples in the basket.
  - We're out of bananas, so add some to my Grocery King cart and check out.
- name: '5'
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Add, row: $3.99}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  goals:
  - Add 2 Whole Milk to the cart from Fresh Market.
  - Put two gallons of milk in my basket
  - milk, quantity 2
  - At Fresh Market, add Whole Milk to the cart with a quantity of 2.
  - Put two gallons of Fresh Market whole milk in my basket.
  - I need a couple of gallons of whole milk in my cart, from Fresh Market.
  near_goals:
  - Add one gallon of Whole Milk.
  - Put two dozen eggs in my basket
  - At Fresh Market, add Whole Milk to the cart with a quantity of 3.
  - Put two gallons of Fresh Market almond milk in my basket.
  - I need a couple of gallons of whole milk in my cart, from Grocery King.
- name: '6'
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Add, row: $4.5}
  - {action: click, target: Add, row: Cheddar Cheese}
  goals:
  - Add Large Brown Eggs and Cheddar Cheese to the cart.
  - 'I''m making omelettes: add a dozen eggs and some cheddar'
  - 'Fresh Market basket: cheese and eggs'
  - From Fresh Market, add Cheddar Cheese and Large Brown Eggs to my cart.
  - I'm making an omelette, so put a dozen brown eggs and some cheddar in the basket.
  - My cart should get one dozen large brown eggs and one pack of cheddar.
  near_goals:
  - Add eggs and milk to the cart.
  - Add eggs, cheddar and sourdough
  - From Fresh Market, add Swiss Cheese and Large Brown Eggs to my cart.
  - I'm making an omelette, so put a dozen brown eggs, butter and some cheddar in the basket.
  - My cart should get two dozen large brown eggs and one pack of cheddar.
- name: '7'
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Meat & Seafood}
  - {action: click, target: Add, row: Chicken Breast}
  goals:
  - Add Chicken Breast from Fresh Market's Meat & Seafood.
  - Put a pound of chicken in the cart
  - Add the cheapest meat Fresh Market sells
  - In the Meat & Seafood category of Fresh Market, add Chicken Breast to the cart.
  - Put a pound of chicken breast from Fresh Market in my basket.
  - For the barbecue, add chicken breast to my Fresh Market cart.
  near_goals:
  - Add Ground Beef to the cart.
  - Just show me the Meat & Seafood aisle
  - In the Meat & Seafood category of Fresh Market, add Ground Beef to the cart.
  - Put three pounds of chicken breast from Fresh Market in my basket.
  - For the barbecue, remove chicken breast from my Fresh Market cart.
- name: '8'
  steps:
  - {action: click, target: Account}
  - {action: check, target: Leave at doorUse contactless delivery by default., value: 'off'}
  - {action: click, target: Save account}
  goals:
  - Turn off "Leave at door" in my account.
  - I don't want contactless delivery by default
  - Untick Leave at door under Account and save
  - In Account, uncheck Leave at door and save.
  - Stop using contactless delivery by default.
  - Parcels go missing here, so disable leaving my orders at the door.
  near_goals:
  - Turn on Leave at door.
  - Stop the text updates on orders
  - In Account, uncheck SMS order updates and save.
  - Start using contactless delivery by default.
  - Parcels go missing here, so disable leaving my orders at the door and change my address.
- name: '9'
  steps:
  - {action: click, target: Account}
  - {action: check, target: SMS order updatesReceive shopping and delivery updates., value: 'off'}
  - {action: click, target: Save account}
  goals:
  - Turn off SMS order updates.
  - Quit texting me about deliveries
  - no more sms notifications
  - Disable SMS order updates in my account's notifications.
  - I don't want text messages about my orders any more.
  - Opt me out of shopping and delivery updates by text.
  near_goals:
  - Enable SMS order updates.
  - Turn off contactless delivery
  - Enable SMS order updates in my account's notifications.
  - I don't want emails about my orders any more.
  - Opt me out of shopping and delivery updates by text, and remove my phone number.
- name: '10'
  steps:
  - {action: click, target: Account}
  - {action: type, target: Phone, value: (555) 310-9087}
  - {action: click, target: Save account}
  goals:
  - Change my phone to (555) 310-9087.
  - I've got a new mobile number, (555) 310-9087
  - Save "(555) 310-9087" as the account phone
  - In my profile, set Phone to (555) 310-9087.
  - I have a new number, (555) 310-9087; save it to my account.
  - Make "(555) 310-9087" my contact number.
  near_goals:
  - Change my phone to (555) 310-9078.
  - Set my phone to (555) 310-9087 and turn off SMS updates
  - In my profile, set Phone to (555) 310-9078.
  - I have a new number, (555) 310-9087; save it to my account and turn off SMS updates.
  - Remove "(555) 310-9087" as my contact number.
- name: '11'
  steps:
  - {action: click, target: Account}
  - {action: type, target: Name, value: Alex Rivera}
  - {action: type, target: Email, value: arivera@example.org}
  - {action: click, target: Save account}
  goals:
  - Set my name to Alex Rivera and email to arivera@example.org.
  - I go by "Alex Rivera" now and my mail is arivera@example.org; update my profile
  - 'profile: Alex Rivera / arivera@example.org'
  - In my profile, change Email to arivera@example.org and Name to Alex Rivera.
  - My account should be under 'Alex Rivera', reachable at arivera@example.org.
  - 'Update my details: I go by Alex Rivera and use arivera@example.org now.'
  near_goals:
  - Change just my email, to arivera@example.org.
  - Create a new account for Alex Rivera, arivera@example.org
  - In my profile, change Email to arivera@example.com and Name to Alex Rivera.
  - My account should be under 'Alex Romero', reachable at arivera@example.org.
  - 'Update my details: I go by Alex Rivera and use arivera@example.org and (555) 200-1000 now.'
- name: '12'
  steps:
  - {action: click, target: Account}
  - {action: type, target: Address, value: '9 Elm Ct, Foodville, CA'}
  - {action: click, target: Save account}
  goals:
  - Change my default address to "9 Elm Ct, Foodville, CA".
  - I moved to 9 Elm Ct, Foodville, CA, so deliver there from now on
  - Account address should be 9 Elm Ct, Foodville, CA
  - Under Default Delivery, set the Address to 9 Elm Ct, Foodville, CA.
  - I've moved to '9 Elm Ct, Foodville, CA', so update my account.
  - Save "9 Elm Ct, Foodville, CA" as where my groceries usually go.
  near_goals:
  - Send only this order to 9 Elm Ct, Foodville, CA.
  - Change my address to 19 Oak Ct, Foodville, CA
  - Under Default Delivery, set the Address to 19 Elm Ct, Foodville, CA.
  - I've moved to '9 Oak Ct, Foodville, CA', so update my account.
  - Delete "9 Elm Ct, Foodville, CA" as where my groceries usually go.
- name: '14'
  steps:
  - {action: click, target: 'Grocery King Grocery King By 11:00 AM $5.99 delivery Min'}
  - {action: click, target: Add, row: Pasta Sauce}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: '4'}
  - {action: click, target: Go to Checkout}
  - {action: click, target: 'Sat, Jan 2 9:00 AM - 11:00 AM $3.99'}
  - {action: click, target: Place Order}
  goals:
  - Order 4 Pasta Sauce from Grocery King for the Saturday 9-11 AM slot.
  - Buy four jars of pasta sauce with the cheapest delivery window
  - Get 4 pasta sauces delivered Saturday morning
  near_goals:
  - Order 4 Pasta Sauce for Friday 9-11 AM.
  - Put four jars of pasta sauce in the cart but don't order yet
- name: '15'
  steps:
  - {action: click, target: 'Grocery King Grocery King By 11:00 AM $5.99 delivery Min'}
  - {action: click, target: Add, row: Pasta Sauce}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: '4'}
  - {action: click, target: Go to Checkout}
  - {action: check, target: 'Office88 Mission Ave, Foodville, CA', value: 'on'}
  - {action: click, target: 'Fri, Jan 1 1:00 PM - 3:00 PM $5.99'}
  - {action: click, target: Place Order}
  goals:
  - Order 4 Pasta Sauce from Grocery King to the Office address, Friday 1-3 PM.
  - Have four jars of pasta sauce brought to my work between 1 and 3 on Friday
  - 'Check out 4 pasta sauces: 88 Mission Ave, Jan 1 at 1 PM'
  - Place a Grocery King order for 4 jars of Pasta Sauce, with the delivery address Office and the Friday 1:00 slot.
  - Have four pasta sauces from Grocery King delivered to 88 Mission Ave on Friday at 1 PM.
  - For delivery to my office on Jan 1 at 1:00, buy four jars of pasta sauce at Grocery King.
  near_goals:
  - Order 4 Pasta Sauce to my home, Friday 1-3 PM.
  - Have six jars of pasta sauce brought to the office Friday 1-3
  - Place a Grocery King order for 4 jars of Pasta Sauce, with the delivery address Home and the Friday 1:00 slot.
  - Have four pasta sauces from Grocery King delivered to 88 Mission Ave on Friday at 5 PM.
  - For delivery to my office on Jan 1 at 1:00, buy three jars of pasta sauce at Grocery King.
- name: '16'
  steps:
  - {action: click, target: 'Grocery King Grocery King By 11:00 AM $5.99 delivery Min'}
  - {action: click, target: Add, row: Pasta Sauce}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: '4'}
  - {action: click, target: Go to Checkout}
  - {action: click, target: 'Fri, Jan 1 5:00 PM - 7:00 PM $5.99'}
  - {action: check, target: Mastercard ending in 1881, value: 'on'}
  - {action: click, target: 20%}
  - {action: click, target: Place Order}
  goals:
  - Order 4 Pasta Sauce for Friday 5-7 PM with the Mastercard and a 20% tip.
  - Buy four jars of pasta sauce on the card ending 1881, Friday evening at 5, tipping 20%
  - 'Grocery King: 4 sauces, last Friday slot, Mastercard, top tip'
  - Place an order for 4 Pasta Sauce at Grocery King in the Friday 5:00 slot, with the Mastercard as payment and a 20% shopper tip.
  - Buy four jars of pasta sauce for Friday at 5 PM, charge the card ending in 1881 and tip 20%.
  - Tipping 20 percent and paying by Mastercard, get four pasta sauces delivered on Friday at 5:00.
  near_goals:
  - Order 4 Pasta Sauce for Friday 5-7 PM with the Visa and a 20% tip.
  - Buy 4 pasta sauces on the Mastercard, Friday at 5, tipping 15%
  - Place an order for 4 Pasta Sauce at Grocery King in the Friday 5:00 slot, with the Visa as payment and a 20% shopper tip.
  - Buy four jars of pasta sauce for Friday at 5 PM, charge the card ending in 1881 and tip 15%.
  - Tipping 20 percent and paying by Mastercard, get four pasta sauces delivered on Saturday at 5:00.
- name: '17'
  steps:
  - {action: click, target: 'Grocery King Grocery King By 11:00 AM $5.99 delivery Min'}
  - {action: click, target: Add, row: Pasta Sauce}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: 'flex items center justify hover primary dark rounded #2'}
  - {action: click, target: '4'}
  - {action: click, target: Go to Checkout}
  - {action: type, target: Delivery Instructions, value: Ring twice}
  - {action: click, target: 'Sat, Jan 2 9:00 AM - 11:00 AM $3.99'}
  - {action: click, target: Place Order}
  goals:
  - Order 4 Pasta Sauce for Saturday with delivery instructions "Ring twice".
  - 'Get four jars of pasta sauce on Jan 2 and tell the driver: Ring twice'
  - Buy 4 pasta sauces, Saturday morning, note Ring twice
  near_goals:
  - Order 4 Pasta Sauce for Saturday with instructions "Do not ring".
  - Order 4 Pasta Sauce for Saturday to the office, instructions "Ring twice"
- name: '18'
  kind: compares
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Add, row: $0.89}
  goals:
  - Add the cheapest product at Fresh Market to the cart.
  - Whatever costs least at Fresh Market, put one in my basket
  - Add Fresh Market's only item under a dollar
  near_goals:
  - Add the most expensive product at Fresh Market.
  - Add the cheapest product at Grocery King
- name: '19'
  kind: compares
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Meat & Seafood}
  - {action: click, target: Add, row: Ground Beef}
  goals:
  - Add the most expensive Meat & Seafood item at Fresh Market.
  - Put Fresh Market's priciest meat in my cart
  - From the Fresh Market meat aisle, add the one over $6
  near_goals:
  - Add the cheapest meat at Fresh Market.
  - Add Fresh Market's priciest dairy item
- name: '20'
  kind: every
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Produce}
  - {action: click, target: Add, row: $0.89}
  - {action: click, target: Add, row: $1.29}
  - {action: click, target: Add}
  goals:
  - Add one of every Produce item at Fresh Market.
  - Put each fruit Fresh Market has in my basket
  - Everything in Fresh Market's produce aisle, one each
  near_goals:
  - Add every Bakery item at Fresh Market.
  - Add only the cheapest Fresh Market produce
- name: '21'
  kind: every
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Dairy & Eggs}
  - {action: click, target: Add, row: $3.99}
  - {action: click, target: Add, row: $4.5}
  - {action: click, target: Add}
  goals:
  - Add all Dairy & Eggs products from Fresh Market.
  - I want one of each thing in Fresh Market's dairy and eggs section
  - Fill my cart with the whole Fresh Market dairy category, one apiece
  near_goals:
  - Add all Meat & Seafood products from Fresh Market.
  - Add two of each Fresh Market dairy product
- name: '22'
  kind: visit
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Bakery}
  goals:
  - Open the Bakery category at Fresh Market.
  - Show me Fresh Market's baked goods
  - browse bread at fresh market
  - In Fresh Market, go to Bakery under Categories.
  - Show me the baked goods at Fresh Market.
  - I'd like to browse Fresh Market's bakery aisle.
  near_goals:
  - Open Beverages at Fresh Market.
  - Show Grocery King's bakery
  - In Fresh Market, go to Meat & Seafood under Categories.
  - Show me the baked goods at Grocery King.
  - I'd like to order bread from Fresh Market's bakery aisle.
- name: '23'
  kind: visit
  steps:
  - {action: click, target: Orders}
  goals:
  - Open my Orders.
  - Show what I've ordered
  - go to the orders page
  - Go to the Orders page.
  - Show me my order history.
  - I want to look over my past purchases.
  near_goals:
  - Open my cart.
  - Cancel my last order
  - Go to the Account page.
  - Clear my order history.
  - I want to reorder my past purchases.
- name: '24'
  kind: visit
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: type, target: Search in store..., value: apples}
  goals:
  - Search Fresh Market for apples.
  - See whether Fresh Market carries apples
  - look up apples in the Fresh Market store
  - In the Fresh Market store, search for "apples".
  - Check whether Fresh Market sells apples.
  - Look up 'apples' at Fresh Market.
  near_goals:
  - Add apples to my cart.
  - Search Grocery King for apples
  - In the Fresh Market store, search for "oranges".
  - Check whether Grocery King sells apples.
  - Buy 'apples' at Fresh Market.
- name: '25'
  kind: question
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Produce}
  goals:
  - How many Produce products does Fresh Market list?
  - Count the fruit and veg items at Fresh Market
  answer: '3'
- name: '26'
  kind: question
  steps:
  - {action: click, target: 'Fresh Market Fresh Market By 11:00 AM $3.99 delivery Min'}
  - {action: click, target: Dairy & Eggs}
  goals:
  - What does Cheddar Cheese cost at Fresh Market?
  - How much is the cheddar
  answer: $5.99
- name: '27'
  kind: question
  steps:
  - {action: click, target: 'Organic Earth Organic Earth By 11:00 AM $7.99 delivery Min'}
  goals:
  - What are Organic Earth's opening hours?
  - When is Organic Earth open
  answer: 9am - 8pm
