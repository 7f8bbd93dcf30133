# Model-labelled. README.md names the application.
application: amazon
demonstrations:
- name: '1'
  steps:
  - {action: click, target: 3 Cart}
  - {action: click, target: Delete, row: 'Keurig K-Classic Coffee Maker K-Cup Pod, Single Serve,'}
  goals:
  - Delete the Keurig coffee maker from my cart.
  - I don't want the coffee machine, take it out of my basket
  - Open the cart and click Delete under the Keurig
  near_goals:
  - Save the Keurig coffee maker for later.
  - Take the earbuds out of my basket
- name: '2'
  steps:
  - {action: click, target: 3 Cart}
  - {action: click, target: Save for later, row: Samsung Galaxy Buds Pro - True Wireless Bluetooth}
  goals:
  - Save the Samsung Galaxy Buds Pro in my cart for later.
  - Not buying the earbuds yet, move them from the cart to saved items
  - 'cart: earbuds, save for later'
  near_goals:
  - Delete the Samsung Galaxy Buds Pro from my cart.
  - Save the coffee maker for later
- name: '3'
  steps:
  - {action: click, target: 3 Cart}
  - {action: select, target: prime, row: 'Keurig K-Classic Coffee Maker K-Cup Pod, Single Serve,', value: 'Qty: 4'}
  goals:
  - Change the Keurig's quantity in my cart to 4.
  - Make it four coffee makers in my basket
  - I need 4 Keurigs instead of 2, update the cart
  near_goals:
  - Change the Keurig's quantity in my cart to 3.
  - Make it four pairs of earbuds in my basket
- name: '4'
  steps:
  - {action: click, target: 'Instant Pot Duo 7-in-1 Electric Pressure Cooker, 6 Quart Instant'}
  - {action: click, target: Add to Cart}
  goals:
  - Add the Instant Pot Duo to my cart.
  - Put the 6 quart pressure cooker in my basket
  - one Instant Pot into the cart please
  near_goals:
  - Add the Instant Pot Duo to my wish list.
  - Put two Instant Pots in my basket
- name: '5'
  steps:
  - {action: click, target: Sony WH-1000XM5 Wireless Industry Leading Noise Canceling Headphones Sony}
  - {action: click, target: Add to List}
  goals:
  - Add the Sony WH-1000XM5 headphones to my wish list.
  - Save those Sony noise canceling headphones to my list
  - Open the Sony WH-1000XM5 and click Add to List
  near_goals:
  - Add the Sony WH-1000XM5 headphones to my cart.
  - Take the Sony headphones off my list
- name: '6'
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Remove from list, row: 'Project Hail Mary: A Novel by Andy Weir'}
  goals:
  - Remove Project Hail Mary from my wish list.
  - I already own the Andy Weir novel, so take it off my list
  - 'wishlist: drop Project Hail Mary'
  near_goals:
  - Add Project Hail Mary to my wish list.
  - Take the backpack off my list
- name: '7'
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Add to Cart, row: 'Herschel Supply Co. Classic Backpack, Black, 25.5L'}
  goals:
  - Add the Herschel backpack from my wish list to the cart.
  - Put the backpack I wishlisted in my basket
  - Ready to get that Herschel bag on my list; add it to the cart
  near_goals:
  - Remove the Herschel backpack from my wish list.
  - Put the mouse I wishlisted in my basket
- name: '8'
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Move all to Cart}
  goals:
  - Move all wish list items to my cart.
  - Transfer my whole wishlist into the basket
  - On the wish list, click Move all to Cart
  near_goals:
  - Move all cart items to my wish list.
  - Delete everything on my wishlist
- name: '9'
  steps:
  - {action: click, target: Returns & Orders}
  - {action: click, target: Cancel order}
  - {action: click, target: Confirm Cancel}
  goals:
  - Cancel the order with the iPad.
  - Call off my order that's still processing
  - I placed the $319.97 order by mistake, cancel it
  near_goals:
  - Cancel the order with the Anker charger.
  - Track my iPad order
- name: '10'
  steps:
  - {action: click, target: Returns & Orders}
  - {action: click, target: Buy it again, row: Anker PowerCore 26800mAh Portable Charger with 5V/3A Output}
  goals:
  - Use Buy it again to add the Anker PowerCore charger to my cart.
  - Put another of the power bank I ordered in my basket
  - From my orders, add the Anker charger to the cart again
  near_goals:
  - Return the Anker PowerCore charger.
  - Put another of the hoodie I ordered in my basket
- name: '11'
  steps:
  - {action: click, target: 'Ninja AF101 Air Fryer that Cooks, Crisps and Dehydrates, 4'}
  - {action: click, target: Add all 3 to Cart}
  goals:
  - Add the Ninja air fryer and the two items frequently bought with it to my cart.
  - Put the air fryer's three-item bundle in my basket
  - Open the Ninja AF101 and click Add all 3 to Cart
  near_goals:
  - Add 3 Ninja air fryers to my cart.
  - Put just the air fryer in my basket
- name: '12'
  steps:
  - {action: click, target: 'Ninja AF101 Air Fryer that Cooks, Crisps and Dehydrates, 4'}
  - {action: click, target: Helpful}
  goals:
  - Mark HomeCookSusan's review of the Ninja air fryer as helpful.
  - Upvote the air fryer review "Best kitchen purchase of the year!"
  - Susan's review of the Ninja AF101 was useful, give it a helpful vote
  near_goals:
  - Report HomeCookSusan's review of the Ninja air fryer.
  - Reply to Susan's air fryer review
- name: '13'
  steps:
  - {action: click, target: 'Ninja AF101 Air Fryer that Cooks, Crisps and Dehydrates, 4'}
  - {action: select, target: In Stock, value: 'Qty: 3'}
  - {action: click, target: Add to Cart}
  goals:
  - Add 3 Ninja AF101 air fryers to my cart.
  - Put three of the Ninja air fryer in my basket
  - Ninja air fryer, quantity 3, into the cart
  near_goals:
  - Add 2 Ninja AF101 air fryers to my cart.
  - Put three Instant Pots in my basket
- name: '14'
  steps:
  - {action: click, target: Deliver to}
  - {action: click, target: Login & security}
  - {action: click, target: Edit}
  - {action: type, target: Full name, value: Priya Raman}
  - {action: click, target: Save changes}
  goals:
  - Change my account name to "Priya Raman".
  - My profile should say Priya Raman
  - Under Login & security set the name to Priya Raman
  near_goals:
  - Add an address for "Priya Raman".
  - Change my name to Priya Raman and my email to priya@example.com
- name: '15'
  steps:
  - {action: click, target: Deliver to}
  - {action: click, target: Login & security}
  - {action: click, target: Edit}
  - {action: type, target: Email address, value: d.user@example.net}
  - {action: click, target: Save changes}
  goals:
  - Change my email address to d.user@example.net.
  - I want to sign in with "d.user@example.net" from now on
  - 'update account email: d.user@example.net'
  near_goals:
  - Change my email address to d.user@example.org.
  - Share my wish list with d.user@example.net
- name: '16'
  steps:
  - {action: click, target: Deliver to}
  - {action: click, target: Your Addresses}
  - {action: click, target: Add new address}
  - {action: type, target: Full name, value: Nora Bell}
  - {action: type, target: Street address, value: 48 Alder Street}
  - {action: type, target: City, value: Portland}
  - {action: type, target: State, value: OR}
  - {action: type, target: ZIP code, value: '97205'}
  - {action: click, target: Add address}
  goals:
  - Add the address Nora Bell, 48 Alder Street, Portland, OR 97205.
  - I'll be sending gifts to Nora Bell at 48 Alder Street, Portland, OR 97205; save that
  - 'New shipping address: "Nora Bell", "48 Alder Street", Portland OR 97205'
  near_goals:
  - Add the address Nora Bell, 48 Alder Street, Portland, OR 97205, phone 503-555-0110.
  - Edit my existing address to Nora Bell, 48 Alder Street, Portland, OR 97205
- name: '17'
  steps:
  - {action: click, target: Deliver to}
  - {action: click, target: Your Addresses}
  - {action: click, target: Add new address}
  - {action: type, target: Full name, value: Tom Okafor}
  - {action: type, target: Street address, value: 900 Lamar Blvd}
  - {action: type, target: City, value: Austin}
  - {action: type, target: State, value: TX}
  - {action: type, target: ZIP code, value: '78703'}
  - {action: type, target: Phone (optional), value: 512-555-0177}
  - {action: click, target: Add address}
  goals:
  - 'Add an address for Tom Okafor: 900 Lamar Blvd, Austin, TX 78703, phone 512-555-0177.'
  - Put Tom Okafor (512-555-0177) in my address book at 900 Lamar Blvd, Austin, TX 78703
  - Save "900 Lamar Blvd", Austin, TX, 78703 as a delivery address, recipient "Tom Okafor", tel 512-555-0177
  near_goals:
  - 'Add an address for Tom Okafor: 900 Lamar Blvd, Dallas, TX 78703, phone 512-555-0177.'
  - Add Tom Okafor, 900 Lamar Blvd, Austin, TX 78703, 512-555-0177 and make it my default address
- name: '18'
  steps:
  - {action: click, target: Deliver to}
  - {action: click, target: Payment methods}
  - {action: click, target: Add a card}
  - {action: select, target: Card type, value: Mastercard}
  - {action: type, target: '1234', value: '8831'}
  - {action: type, target: 12/28, value: 09/29}
  - {action: click, target: Add card}
  goals:
  - Add a Mastercard ending in 8831, expiring 09/29.
  - 'Save my new Mastercard to my wallet: last four 8831, good until 09/29'
  - new payment method, Mastercard 8831, exp 09/29
  near_goals:
  - Add a Visa ending in 8831, expiring 09/29.
  - Remove the Mastercard ending in 8831
- name: '19'
  steps:
  - {action: click, target: Deliver to}
  - {action: click, target: Payment methods}
  - {action: click, target: Add a card}
  - {action: select, target: Card type, value: American Express}
  - {action: type, target: '1234', value: '1005'}
  - {action: type, target: 12/28, value: 03/30}
  - {action: click, target: Add card}
  goals:
  - Add an American Express card ending 1005 with expiry 03/30.
  - Store my Amex (1005, expires 03/30) as a way to pay
  - 'In Payment methods add a card: American Express, "1005", "03/30"'
  near_goals:
  - Add an American Express card ending 1005 with expiry 03/31.
  - Store my Discover (1005, expires 03/30) as a way to pay
- name: '20'
  steps:
  - {action: click, target: 'Ninja AF101 Air Fryer that Cooks, Crisps and Dehydrates, 4'}
  - {action: click, target: Write a customer review}
  - {action: click, target: 'focus outline none lucide star transition colors text #4'}
  - {action: type, target: 'What''s most important to know?', value: Crispy but loud}
  - {action: type, target: 'What did you like or dislike? (min 10 characters)', value: 'Great fries, though the fan is noisy.'}
  - {action: click, target: Submit Review}
  goals:
  - Write a 4-star review of the Ninja air fryer with headline "Crispy but loud" and text "Great fries, though the fan is noisy."
  - 'Give the air fryer four stars, titled Crispy but loud, saying: Great fries, though the fan is noisy.'
  - 'Review the Ninja AF101: 4/5, ''Crispy but loud'', ''Great fries, though the fan is noisy.'''
  near_goals:
  - Write a 2-star review of the Ninja air fryer with headline "Crispy but loud" and text "Great fries, though the fan is noisy."
  - 'Give the Instant Pot four stars, titled Crispy but loud, saying: Great fries, though the fan is noisy.'
- name: '21'
  steps:
  - {action: click, target: Sony WH-1000XM5 Wireless Industry Leading Noise Canceling Headphones Sony}
  - {action: click, target: Write a customer review}
  - {action: type, target: 'What''s most important to know?', value: Perfect for flights}
  - {action: type, target: 'What did you like or dislike? (min 10 characters)', value: Blocks out engine noise completely.}
  - {action: click, target: Submit Review}
  goals:
  - Review the Sony WH-1000XM5 with headline "Perfect for flights" and text "Blocks out engine noise completely."
  - Leave five stars on the Sony headphones, titled Perfect for flights, saying Blocks out engine noise completely.
  - 'Post my feedback on the Sony headphones. Title: Perfect for flights. Body: Blocks out engine noise completely.'
  near_goals:
  - Review the Galaxy Buds Pro with headline "Perfect for flights" and text "Blocks out engine noise completely."
  - Leave three stars on the Sony headphones, titled Perfect for flights, saying Blocks out engine noise completely.
- name: '24'
  steps:
  - {action: click, target: 3 Cart}
  - {action: click, target: Proceed to checkout}
  - {action: click, target: Use this address}
  - {action: click, target: Use this payment method}
  - {action: click, target: Place your order, row: 3. Review items and shipping}
  goals:
  - Check out and place the order with my default address and card.
  - Buy everything in my basket
  - Order what's in the cart, shipped to Mock Lane and paid with the Visa ending 4242
  near_goals:
  - Check out and pay with a Mastercard.
  - Order only the earbuds from my basket
- name: '25'
  steps:
  - {action: click, target: 3 Cart}
  - {action: select, target: prime, row: Samsung Galaxy Buds Pro - True Wireless Bluetooth, value: 'Qty: 2'}
  - {action: click, target: Save for later, row: 'Keurig K-Classic Coffee Maker K-Cup Pod, Single Serve,'}
  goals:
  - In my cart, set the Galaxy Buds quantity to 2 and save the Keurig for later.
  - Make it two pairs of earbuds, and park the coffee maker for later
  - 'cart: buds x2, Keurig to saved for later'
  near_goals:
  - In my cart, set the Galaxy Buds quantity to 2 and delete the Keurig.
  - Make it two coffee makers, and park the earbuds for later
- name: '26'
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Remove from list, row: 'Herschel Supply Co. Classic Backpack, Black, 25.5L'}
  - {action: click, target: Add to Cart, row: 'Project Hail Mary: A Novel by Andy Weir'}
  goals:
  - Remove the Herschel backpack from my wish list and add Project Hail Mary to the cart.
  - From my wishlist, drop the bag and put the novel in my basket
  - I've gone off the backpack, unlist it; add the Andy Weir book from the list to my cart
  near_goals:
  - Remove Project Hail Mary from my wish list and add the Herschel backpack to the cart.
  - From my wishlist, drop the mouse and put the novel in my basket
- name: '27'
  steps:
  - {action: click, target: 'Instant Pot Duo 7-in-1 Electric Pressure Cooker, 6 Quart Instant'}
  - {action: click, target: Add to List}
  - {action: click, target: 3 Cart}
  - {action: click, target: Delete, row: Samsung Galaxy Buds Pro - True Wireless Bluetooth}
  goals:
  - Add the Instant Pot Duo to my wish list and delete the Galaxy Buds from my cart.
  - Wishlist the pressure cooker, then take the earbuds out of the basket
  - Instant Pot onto my list; Samsung buds out of the cart
  near_goals:
  - Add the Instant Pot Duo to my cart and delete the Galaxy Buds from it.
  - Wishlist the pressure cooker, then take the coffee maker out of the basket
- name: '28'
  kind: compares
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Remove from list, row: Logitech MX Master 3S Wireless Performance Mouse with}
  goals:
  - Remove the most expensive item from my wish list.
  - Drop the priciest thing I've wishlisted
  - Only one wish list item is over $80; take it off
  near_goals:
  - Remove the cheapest item from my wish list.
  - Put the priciest thing on my wishlist in the cart
- name: '29'
  kind: compares
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Add to Cart, row: 'Project Hail Mary: A Novel by Andy Weir'}
  goals:
  - Add the cheapest item on my wish list to the cart.
  - Put my lowest-priced wishlist pick in the basket
  - 'I have $20 to spend: add the one wish list item under that to my cart'
  near_goals:
  - Add the most expensive item on my wish list to the cart.
  - Delete my lowest-priced wishlist pick
- name: '30'
  kind: every
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Remove from list, row: 'Herschel Supply Co. Classic Backpack, Black, 25.5L'}
  - {action: click, target: Remove from list, row: Logitech}
  goals:
  - Remove every wish list item over $50.
  - Clear anything costing more than fifty dollars off my wishlist
  - Keep only the under-$50 things on my wish list
  near_goals:
  - Remove every wish list item under $50.
  - Add everything over $50 on my wishlist to the cart
- name: '31'
  kind: compares
  steps:
  - {action: click, target: 3 Cart}
  - {action: click, target: Add to Cart, row: Anker PowerCore 26800mAh Portable Charger with 5V/3A Output}
  goals:
  - Add the cheapest product recommended on the cart page to my cart.
  - Of the suggestions shown with my basket, add the lowest-priced one
  - In the cart, add the one recommended item that's under $50
  near_goals:
  - Add the most expensive product recommended on the cart page to my cart.
  - Remove the cheapest item from my basket
- name: '32'
  kind: visit
  steps:
  - {action: select, target: gray text border auto max cursor pointer hover, value: Books}
  - {action: click, target: orange xmazon yellow hover dark text black full}
  - {action: select, target: Books, value: 'Price: Low to High'}
  goals:
  - Show Books sorted by price, low to high.
  - Browse books, cheapest first
  - Books department by ascending price
  near_goals:
  - Show Books sorted by price, high to low.
  - Browse toys, cheapest first
- name: '33'
  kind: visit
  steps:
  - {action: type, target: Search Xmazon Mock, value: lego}
  - {action: press, target: Search Xmazon Mock, value: Enter}
  goals:
  - Search for "lego".
  - What LEGO sets are for sale? Show me
  - find lego
  near_goals:
  - Add a LEGO set to my cart.
  - Search for puzzles
- name: '34'
  kind: visit
  steps:
  - {action: click, target: Returns & Orders}
  - {action: click, target: Not Yet Shipped}
  goals:
  - Show my orders that are not yet shipped.
  - List the purchases still waiting to be sent out
  - Go to Returns & Orders and click Not Yet Shipped
  near_goals:
  - Show my cancelled orders.
  - Cancel the orders that haven't shipped
- name: '35'
  kind: question
  steps:
  - {action: click, target: Registry}
  goals:
  - How many items are on my wish list?
  - Count the things I've wishlisted
  answer: '3'
- name: '36'
  kind: question
  steps:
  - {action: click, target: 'Ninja AF101 Air Fryer that Cooks, Crisps and Dehydrates, 4'}
  goals:
  - What is the wattage of the Ninja AF101 air fryer?
  - How much power does the Ninja air fryer draw?
  answer: 1550W
- name: '37'
  steps:
  - {action: type, target: Search Xmazon Mock, value: Atomic Habits}
  - {action: press, target: Search Xmazon Mock, value: Enter}
  - {action: click, target: Add to Cart}
  goals:
  - Add Atomic Habits to my cart.
  - Find the James Clear book Atomic Habits and put it in my basket
  - search Atomic Habits, add to cart
  near_goals:
  - Add Atomic Habits to my wish list.
  - Put Project Hail Mary in my basket
- name: '38'
  kind: visit
  steps:
  - {action: click, target: Registry}
  - {action: select, target: Sort by, value: 'Price: High to Low'}
  goals:
  - Sort my wish list by price, high to low.
  - Show my wishlist with the priciest first
  - wish list in descending price order
  near_goals:
  - Sort my wish list by date added, oldest first.
  - Show my wishlist with the cheapest first
