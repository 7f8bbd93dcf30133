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
  - In my shopping cart, delete the Keurig K-Classic.
  - I no longer want the coffee maker, so take it out of my basket.
  - Remove the Keurig from the cart.
  near_goals:
  - Save the Keurig coffee maker for later.
  - Take the earbuds out of my basket
  - In my shopping cart, save the Keurig K-Classic for later.
  - I no longer want the earbuds, so take them out of my basket.
  - Remove the Keurig from the wish list.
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
  - Set the quantity of the Keurig K-Classic in the cart to 4.
  - Update my basket so that it holds four of the coffee makers.
  - They are gifts, so raise the number of Keurigs in my cart to 4.
  near_goals:
  - Change the Keurig's quantity in my cart to 3.
  - Make it four pairs of earbuds in my basket
  - Set the quantity of the Keurig K-Classic in the cart to 3.
  - Update my basket so that it holds four of the earbuds.
  - They are gifts, so raise the number of Keurigs in my cart to 4 and check out.
- name: '4'
  steps:
  - {action: click, target: 'Instant Pot Duo 7-in-1 Electric Pressure Cooker, 6 Quart Instant'}
  - {action: click, target: Add to Cart}
  goals:
  - Add the Instant Pot Duo to my cart.
  - Put the 6 quart pressure cooker in my basket
  - one Instant Pot into the cart please
  - Find the Instant Pot Duo 7-in-1 and add it to the cart.
  - Put the 6 quart electric pressure cooker in my basket.
  - I would like one Instant Pot Duo in my shopping cart.
  near_goals:
  - Add the Instant Pot Duo to my wish list.
  - Put two Instant Pots in my basket
  - Find the Instant Pot Duo 7-in-1 and add it to the wish list.
  - Put the 4 quart air fryer in my basket.
  - I would like two Instant Pot Duos in my shopping cart.
- name: '5'
  steps:
  - {action: click, target: Sony WH-1000XM5 Wireless Industry Leading Noise Canceling Headphones Sony}
  - {action: click, target: Add to List}
  goals:
  - Add the Sony WH-1000XM5 headphones to my wish list.
  - Save those Sony noise canceling headphones to my list
  - Open the Sony WH-1000XM5 and click Add to List
  - Add the Sony WH-1000XM5 to my list.
  - Save Sony's noise canceling headphones to my wishlist for my birthday.
  - Put the WH-1000XM5 headphones on my wish list.
  near_goals:
  - Add the Sony WH-1000XM5 headphones to my cart.
  - Take the Sony headphones off my list
  - Add the Sony WH-1000XM5 to my cart.
  - Save Bose's noise canceling headphones to my wishlist for my birthday.
  - Take the WH-1000XM5 headphones off my wish list.
- name: '6'
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Remove from list, row: 'Project Hail Mary: A Novel by Andy Weir'}
  goals:
  - Remove Project Hail Mary from my wish list.
  - I already own the Andy Weir novel, so take it off my list
  - 'wishlist: drop Project Hail Mary'
  - 'On my wish list, remove "Project Hail Mary: A Novel".'
  - I have read the Andy Weir book, so drop it from my wishlist.
  - Take Project Hail Mary off my wish list.
  near_goals:
  - Add Project Hail Mary to my wish list.
  - Take the backpack off my list
  - On my wish list, remove "Atomic Habits".
  - I have read the Andy Weir book, so drop it from my cart.
  - Put Project Hail Mary on my wish list.
- name: '7'
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Add to Cart, row: 'Herschel Supply Co. Classic Backpack, Black, 25.5L'}
  goals:
  - Add the Herschel backpack from my wish list to the cart.
  - Put the backpack I wishlisted in my basket
  - Ready to get that Herschel bag on my list; add it to the cart
  - From my wish list, add the Herschel Classic Backpack to the cart.
  - Put the black backpack I wished for in my basket.
  - School starts soon, so get the Herschel bag on my wishlist into my cart.
  near_goals:
  - Remove the Herschel backpack from my wish list.
  - Put the mouse I wishlisted in my basket
  - From my wish list, add Project Hail Mary to the cart.
  - Put the black backpack I wished for in my basket and place the order.
  - School starts soon, so delete the Herschel bag on my wishlist.
- name: '8'
  steps:
  - {action: click, target: Registry}
  - {action: click, target: Move all to Cart}
  goals:
  - Move all wish list items to my cart.
  - Transfer my whole wishlist into the basket
  - On the wish list, click Move all to Cart
  - Open my wish list and move all of it to the cart.
  - Transfer everything on my wishlist into my basket.
  - It is payday, so shift every wish list item to the shopping cart.
  near_goals:
  - Move all cart items to my wish list.
  - Delete everything on my wishlist
  - Open my cart and move all of it to the wish list.
  - Transfer only the book on my wishlist into my basket.
  - It is payday, so shift every wish list item to the shopping cart and pay for them.
- name: '9'
  steps:
  - {action: click, target: Returns & Orders}
  - {action: click, target: Cancel order}
  - {action: click, target: Confirm Cancel}
  goals:
  - Cancel the order with the iPad.
  - Call off my order that's still processing
  - I placed the $319.97 order by mistake, cancel it
  - Cancel my order that is still processing.
  - I changed my mind, so call off the order in Processing status.
  - Go to Returns & Orders and cancel the processing order.
  near_goals:
  - Cancel the order with the Anker charger.
  - Track my iPad order
  - Track my order that is still processing.
  - I changed my mind, so call off the order in Shipped status.
  - Go to Returns & Orders, cancel the processing order and buy its items again.
- name: '10'
  steps:
  - {action: click, target: Returns & Orders}
  - {action: click, target: Buy it again, row: Anker PowerCore 26800mAh Portable Charger with 5V/3A Output}
  goals:
  - Use Buy it again to add the Anker PowerCore charger to my cart.
  - Put another of the power bank I ordered in my basket
  - From my orders, add the Anker charger to the cart again
  - In my orders, choose Buy it again for the Anker PowerCore 26800mAh.
  - Put the portable charger I ordered before back in my cart.
  - I lost my Anker power bank, so add another to the basket from my order history.
  near_goals:
  - Return the Anker PowerCore charger.
  - Put another of the hoodie I ordered in my basket
  - In my orders, choose Return for the Anker PowerCore 26800mAh.
  - Put the coffee maker I ordered before back in my cart.
  - I lost my Anker power bank, so add another to the wish list from my order history.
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
  - On the Ninja AF101 page, mark the review by HomeCookSusan as helpful.
  - Upvote what HomeCookSusan wrote about the air fryer.
  - HomeCookSusan's Ninja air fryer review was useful, so give it a helpful vote.
  near_goals:
  - Report HomeCookSusan's review of the Ninja air fryer.
  - Reply to Susan's air fryer review
  - On the Ninja AF101 page, mark the review by TechDad as helpful.
  - Report what HomeCookSusan wrote about the air fryer.
  - HomeCookSusan's Instant Pot review was useful, so give it a helpful vote.
- name: '13'
  steps:
  - {action: click, target: 'Ninja AF101 Air Fryer that Cooks, Crisps and Dehydrates, 4'}
  - {action: select, target: In Stock, value: 'Qty: 3'}
  - {action: click, target: Add to Cart}
  goals:
  - Add 3 Ninja AF101 air fryers to my cart.
  - Put three of the Ninja air fryer in my basket
  - Ninja air fryer, quantity 3, into the cart
  - Add the Ninja AF101 Air Fryer to the cart with a quantity of 3.
  - Put three of the 4 quart Ninja air fryers in my basket.
  - I need three Ninja air fryers as presents, so place them in my cart.
  near_goals:
  - Add 2 Ninja AF101 air fryers to my cart.
  - Put three Instant Pots in my basket
  - Add the Ninja AF101 Air Fryer to the cart with a quantity of 2.
  - Put three of the 6 quart Instant Pot cookers in my basket.
  - I need three Ninja air fryers as presents, so place them on my wish list.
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
  - Under Login & security, edit my name to Priya Raman.
  - Rename my account from Demo User to 'Priya Raman'.
  - My profile should carry the full name "Priya Raman".
  near_goals:
  - Add an address for "Priya Raman".
  - Change my name to Priya Raman and my email to priya@example.com
  - Under Your Addresses, edit my name to Priya Raman.
  - Rename my account from Demo User to 'Priya Rao'.
  - My profile should carry the full name "Priya Raman" and the email priya@example.net.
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
  - Edit the email address on my account to d.user@example.net.
  - I switched providers, so make 'd.user@example.net' my login email.
  - Use d.user@example.net as my account's e-mail from now on.
  near_goals:
  - Change my email address to d.user@example.org.
  - Share my wish list with d.user@example.net
  - Edit the email address on my account to d.user@example.com.
  - I switched providers, so make 'd.user@example.net' my login name.
  - Use d.user@example.net as my account's e-mail from now on, and change my password.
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
  - Add a new address for Nora Bell at 48 Alder Street, Portland, OR 97205.
  - Save 48 Alder Street, Portland, OR, ZIP 97205 to my address book under the name Nora Bell.
  - I am sending a gift, so create the shipping address "Nora Bell", "48 Alder Street", "Portland", "OR", "97205".
  near_goals:
  - Add the address Nora Bell, 48 Alder Street, Portland, OR 97205, phone 503-555-0110.
  - Edit my existing address to Nora Bell, 48 Alder Street, Portland, OR 97205
  - Add a new address for Nora Bell at 84 Alder Street, Portland, OR 97205.
  - Save 48 Alder Street, Portland, OR, ZIP 97205 to my address book as the default under the name Nora Bell.
  - I am sending a gift, so delete the shipping address "Nora Bell", "48 Alder Street", "Portland", "OR", "97205".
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
  - Add a new address with full name Tom Okafor, street 900 Lamar Blvd, city Austin, state TX, ZIP code 78703 and phone 512-555-0177.
  - Tom Okafor (512-555-0177) lives at 900 Lamar Blvd, Austin, TX 78703; save that as a delivery address.
  - Put 900 Lamar Blvd, Austin, TX 78703 in my address book for Tom Okafor, reachable on 512-555-0177.
  near_goals:
  - 'Add an address for Tom Okafor: 900 Lamar Blvd, Dallas, TX 78703, phone 512-555-0177.'
  - Add Tom Okafor, 900 Lamar Blvd, Austin, TX 78703, 512-555-0177 and make it my default address
  - Add a new address with full name Tom Okafor, street 900 Lamar Blvd, city Dallas, state TX, ZIP code 78703 and phone 512-555-0177.
  - Tom Okafor (512-555-0717) lives at 900 Lamar Blvd, Austin, TX 78703; save that as a delivery address.
  - Put 900 Lamar Blvd, Austin, TX 78703 in my address book for Tom Okafor, reachable on 512-555-0177, and make it the default.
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
  - 'Add a card to my payment methods: type Mastercard, last 4 digits 8831, expiry 09/29.'
  - Save my new Mastercard, which expires 09/29 and ends in 8831.
  - Register the Mastercard 8831, valid until 09/29, as a way to pay.
  near_goals:
  - Add a Visa ending in 8831, expiring 09/29.
  - Remove the Mastercard ending in 8831
  - 'Add a card to my payment methods: type Visa, last 4 digits 8831, expiry 09/29.'
  - Save my new Mastercard, which expires 09/28 and ends in 8831.
  - Remove the Mastercard 8831, valid until 09/29, as a way to pay.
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
  - Submit a four-star customer review of the Ninja AF101 with the headline "Crispy but loud" and the review "Great fries, though the fan is noisy."
  - Rate the air fryer 4 stars and write 'Great fries, though the fan is noisy.' under the title 'Crispy but loud'.
  - 'Leave 4-star feedback on the Ninja fryer, titled Crispy but loud, saying: Great fries, though the fan is noisy.'
  near_goals:
  - Write a 2-star review of the Ninja air fryer with headline "Crispy but loud" and text "Great fries, though the fan is noisy."
  - 'Give the Instant Pot four stars, titled Crispy but loud, saying: Great fries, though the fan is noisy.'
  - Submit a four-star customer review of the Ninja AF101 with the headline "Great fries, though the fan is noisy." and the review "Crispy but loud"
  - Rate the pressure cooker 4 stars and write 'Great fries, though the fan is noisy.' under the title 'Crispy but loud'.
  - 'Leave 4-star feedback on the Ninja fryer, titled Crispy but slow, saying: Great fries, though the fan is noisy.'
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
  - Write a customer review for the Sony WH-1000XM5 headlined "Perfect for flights" that reads "Blocks out engine noise completely."
  - Post 'Blocks out engine noise completely.' as my review of the Sony headphones, with the title 'Perfect for flights'.
  - I love my WH-1000XM5, so leave feedback titled "Perfect for flights" with the body "Blocks out engine noise completely."
  near_goals:
  - Review the Galaxy Buds Pro with headline "Perfect for flights" and text "Blocks out engine noise completely."
  - Leave three stars on the Sony headphones, titled Perfect for flights, saying Blocks out engine noise completely.
  - Write a one-star customer review for the Sony WH-1000XM5 headlined "Perfect for flights" that reads "Blocks out engine noise completely."
  - Post 'Blocks out engine noise completely.' as my review of the Samsung earbuds, with the title 'Perfect for flights'.
  - I love my WH-1000XM5, so leave feedback titled "Perfect for trains" with the body "Blocks out engine noise completely."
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
  - Proceed to checkout and place my order, using the default address and payment method.
  - Buy everything in my cart with the Visa ending in 4242 and ship it to 123 Mock Lane.
  - Complete the purchase of my basket, sent to my Seattle address and charged to my usual card.
  near_goals:
  - Check out and pay with a Mastercard.
  - Order only the earbuds from my basket
  - Proceed to checkout and place my order, using a new address and payment method.
  - Buy everything in my cart with the Mastercard ending in 8831 and ship it to 123 Mock Lane.
  - Complete the purchase of my basket, sent to my Portland address and charged to my usual card.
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
  - On my wish list, remove the Herschel backpack, then add Project Hail Mary to the cart.
  - Put the Andy Weir novel in my basket and drop the backpack from my wishlist.
  - 'I would rather have the book: take the Herschel bag off my wish list and put one Project Hail Mary in the cart.'
  near_goals:
  - Remove Project Hail Mary from my wish list and add the Herschel backpack to the cart.
  - From my wishlist, drop the mouse and put the novel in my basket
  - On my wish list, remove Project Hail Mary, then add the Herschel backpack to the cart.
  - Put the Andy Weir novel in my basket and drop the backpack from my basket.
  - 'I would rather have the book: take the Herschel bag off my wish list and put two Project Hail Mary in the cart.'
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
  - Add the Instant Pot Duo 7-in-1 to my list, then delete the Samsung Galaxy Buds Pro from the cart.
  - Take the earbuds out of my basket and save the pressure cooker to my wishlist.
  - Put the Instant Pot on my wish list and get rid of the Samsung buds in my cart.
  near_goals:
  - Add the Instant Pot Duo to my cart and delete the Galaxy Buds from it.
  - Wishlist the pressure cooker, then take the coffee maker out of the basket
  - Add the Instant Pot Duo 7-in-1 to my list, then delete the Keurig K-Classic from the cart.
  - Take the pressure cooker out of my basket and save the earbuds to my wishlist.
  - Put the Instant Pot in my cart and get rid of the Samsung buds in my cart.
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
  - 'Browse the Books department sorted by Price: Low to High.'
  - List the books with the cheapest first.
  - I am on a budget, so order the Books category by ascending price.
  near_goals:
  - Show Books sorted by price, high to low.
  - Browse toys, cheapest first
  - 'Browse the Books department sorted by Price: High to Low.'
  - List the electronics with the cheapest first.
  - I am on a budget, so order the Books category by ascending rating.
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
  - Open the Not Yet Shipped tab of my orders.
  - Let me see the purchases that have not been dispatched yet.
  - List my unshipped orders.
  near_goals:
  - Show my cancelled orders.
  - Cancel the orders that haven't shipped
  - Open the Cancelled tab of my orders.
  - Let me see the purchases that have been dispatched already.
  - Cancel my unshipped orders.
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
  - Search for "Atomic Habits" and add it to the cart.
  - Put a copy of Atomic Habits in my basket.
  - My book club is reading 'Atomic Habits', so get it into my shopping cart.
  near_goals:
  - Add Atomic Habits to my wish list.
  - Put Project Hail Mary in my basket
  - Search for "Atomic Habits" and add it to the wish list.
  - Put three copies of Atomic Habits in my basket.
  - My book club is reading 'Tiny Habits', so get it into my shopping cart.
- name: '38'
  kind: visit
  steps:
  - {action: click, target: Registry}
  - {action: select, target: Sort by, value: 'Price: High to Low'}
  goals:
  - Sort my wish list by price, high to low.
  - Show my wishlist with the priciest first
  - wish list in descending price order
  - 'Open my wish list and sort it by Price: High to Low.'
  - Show my wishlist with the most expensive items first.
  - Arrange the things on my wish list by descending price.
  near_goals:
  - Sort my wish list by date added, oldest first.
  - Show my wishlist with the cheapest first
  - 'Open my wish list and sort it by Price: Low to High.'
  - Show my wishlist with the most recent items first.
  - Arrange the things in my cart by descending price.
