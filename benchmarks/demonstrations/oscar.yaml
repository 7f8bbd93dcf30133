# Model-labelled. README.md names the application.
application: oscar
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Add to cart, row: Night Trains}
  goals:
  - Add Night Trains to the cart.
  - Put the book about night trains in my basket
  - one copy of "Night Trains" into the cart, please
  - Add one copy of "Night Trains" to my cart.
  - Put Night Trains in my basket.
  - I want something to read, so place the £14.50 Night Trains in the shopping basket.
  near_goals:
  - Add Night Trains to my wish list.
  - Put three copies of Night Trains in my basket
  - Add two copies of "Night Trains" to my cart.
  - Put Night Trains on my wish list.
  - I want something to read, so take the £14.50 Night Trains out of the shopping basket.
- name: '2'
  kind: compares
  steps:
  - {action: click, target: Add to cart, row: The Glass Orchard}
  goals:
  - Add the cheapest product to the cart.
  - Put whatever costs least in my basket
  - Add the only item under £6 to my cart.
  near_goals:
  - Add the most expensive product to the cart.
  - Put whatever costs least on my wish list
- name: '3'
  steps:
  - {action: click, target: Add to cart, row: Cast iron pan}
  goals:
  - Add the Cast iron pan to the cart.
  - I need an iron skillet, put it in the basket
  - 'basket: the £23.50 pan'
  - Add one Cast iron pan to my cart.
  - I need new cookware, so put the cast iron pan in my basket.
  - Drop the £23.50 pan into the shopping basket.
  near_goals:
  - Add the Copper kettle to the cart.
  - Take the iron pan out of my basket
  - Add one Linen apron to my cart.
  - I need new cookware, so put the cast iron pan in my basket and check out.
  - Remove the £23.50 pan from the shopping basket.
- name: '4'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Edit profile}
  - {action: type, target: First name, value: Nadia}
  - {action: type, target: Last name, value: Haddad}
  - {action: click, target: Save}
  goals:
  - Change my first name to "Nadia" and last name to "Haddad".
  - My account should be in the name of Nadia Haddad
  - profile name -> Nadia Haddad
  - Edit my profile so that Last name is "Haddad" and First name is "Nadia".
  - Update the name on my account to Nadia Haddad.
  - My profile has the wrong name; it should be 'Nadia' 'Haddad'.
  near_goals:
  - Change my first name to "Haddad" and last name to "Nadia".
  - Add a delivery address for Nadia Haddad
  - Edit my profile so that Last name is "Nadia" and First name is "Haddad".
  - Update the name on my account to Nadine Haddad.
  - My delivery address has the wrong name; it should be 'Nadia' 'Haddad'.
- name: '5'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Edit profile}
  - {action: type, target: Email address, value: nadia@example.org}
  - {action: click, target: Save}
  goals:
  - Change my email address to nadia@example.org.
  - I've switched to "nadia@example.org", update my account
  - Go to Account, Edit profile, enter nadia@example.org and save.
  - Edit my profile and set Email address to nadia@example.org.
  - I have a new mailbox, so use "nadia@example.org" as my account's email.
  - Switch the email on my account to 'nadia@example.org'.
  near_goals:
  - Share my wish list with nadia@example.org.
  - I've switched to "nadia.h@example.org", update my account
  - Edit my profile and set Email address to nadia@example.com.
  - I have a new mailbox, so use "nadia@example.org" as my account's email and change my password.
  - Switch the first name on my account to 'nadia@example.org'.
- name: '6'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Add a new address}
  - {action: type, target: First name, value: Ben}
  - {action: type, target: Last name, value: Keller}
  - {action: type, target: First line of address, value: 14 Mill Lane}
  - {action: type, target: City, value: Leeds}
  - {action: type, target: Post/Zip-code, value: LS1 4AB}
  - {action: select, target: Country, value: United Kingdom}
  - {action: click, target: Save}
  goals:
  - Add the address Ben Keller, 14 Mill Lane, Leeds, LS1 4AB, United Kingdom.
  - 'Save Ben Keller in my address book: he lives at 14 Mill Lane in Leeds, UK, postcode LS1 4AB'
  - 'new UK delivery address for Ben Keller: "14 Mill Lane", Leeds LS1 4AB'
  - 'Add a new address to my address book: Ben Keller, 14 Mill Lane, Leeds, LS1 4AB, United Kingdom.'
  - Save 14 Mill Lane, Leeds, LS1 4AB in the United Kingdom as an address for Ben Keller.
  - Ben Keller lives in the UK at 14 Mill Lane, Leeds, postcode LS1 4AB; store that among my addresses.
  near_goals:
  - Add the address Ben Keller, 14 Mill Lane, York, LS1 4AB, United Kingdom.
  - 'new UK delivery address for Ben Keller: "14 Mill Lane", Leeds LS1 4AB, phone 0113 496 0000'
  - 'Add a new address to my address book: Ben Keller, 41 Mill Lane, Leeds, LS1 4AB, United Kingdom.'
  - Save 14 Mill Lane, York, LS1 4AB in the United Kingdom as an address for Ben Keller.
  - Ben Keller lives in the UK at 14 Mill Lane, Leeds, postcode LS1 4AB; delete that from my addresses.
- name: '8'
  steps:
  - {action: click, target: 'Pruning shears #2'}
  - {action: click, target: Add to wish list}
  - {action: click, target: Birthday}
  goals:
  - Add Pruning shears to the wish list "Birthday".
  - I'd like the pruning shears for my birthday, put them on that list
  - 'Birthday wishlist: add the shears'
  - Add the Pruning shears to my 'Birthday' wish list.
  - I would love the pruning shears as a present, so save them to my Birthday list.
  - Put the £41.50 shears on the Birthday wish list.
  near_goals:
  - Add Pruning shears to the cart.
  - 'Birthday wishlist: add the watering can'
  - Add the Pruning shears to my 'Housewarming' wish list.
  - I would love the linen apron as a present, so save it to my Birthday list.
  - Take the £41.50 shears off the Birthday wish list.
- name: '9'
  steps:
  - {action: click, target: 'Linen apron #2'}
  - {action: click, target: Add to cart}
  goals:
  - Add the Linen apron to the cart.
  - Put an apron in my basket
  - Open the linen apron's page and click Add to cart.
  - Add one Linen apron to my cart.
  - Put the £29.50 apron in my basket.
  - I have taken up baking, so place the linen apron in the shopping basket.
  near_goals:
  - Write a review of the Linen apron.
  - Put a bread knife in my basket
  - Add three Linen aprons to my cart.
  - Put the £29.50 apron on my wish list.
  - I have taken up baking, so place the cast iron pan in the shopping basket.
- name: '11'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Wish Lists}
  - {action: click, target: Create a new wish list}
  - {action: type, target: Name, value: Housewarming}
  - {action: click, target: Save}
  goals:
  - Create a wish list named "Housewarming".
  - Start a Housewarming gift list for me
  - 'We''re moving soon, so I want a new wishlist: Housewarming.'
  - Create a new wish list with the name "Housewarming".
  - We are moving house, so start a wish list called Housewarming.
  - Set up a 'Housewarming' gift list in my account.
  near_goals:
  - Rename my Birthday wish list to "Housewarming".
  - Start a Wedding gift list for me
  - Create a new wish list with the name "Wedding".
  - We are moving house, so rename my wish list to Housewarming.
  - Set up a 'Housewarming' gift list in my account and add the kettle to it.
- name: '12'
  kind: visit
  steps:
  - {action: select, target: Sort by, value: Price high to low}
  goals:
  - Sort the products by price, high to low.
  - Show the dearest things first
  - order by price descending
  - Set Sort by to Price high to low.
  - Show the most expensive items first.
  - Order the catalogue by descending price.
  near_goals:
  - Sort the products by price, low to high.
  - Show the newest things first
  - Set Sort by to Price low to high.
  - Show the newest items first.
  - Order the Garden category by descending price.
- name: '13'
  kind: visit
  steps:
  - {action: type, target: Search, value: kettle}
  - {action: click, target: 'Search #2'}
  goals:
  - Search for "kettle".
  - Look for a kettle in the shop
  - find kettles
  - Search the shop for kettle.
  - Look up products matching 'kettle'.
  - Mine has broken, so find a "kettle" in the store.
  near_goals:
  - Add a kettle to the cart.
  - Look for a lamp in the shop
  - Search the shop for teapot.
  - Look up orders matching 'kettle'.
  - Mine has broken, so buy a "kettle" in the store.
- name: '14'
  kind: visit
  steps:
  - {action: click, target: Garden}
  goals:
  - Open the Garden category.
  - Browse the gardening products
  - garden section
  - Show results for Garden.
  - Let me browse the gardening products.
  - Spring is coming, so take me to the Garden section.
  near_goals:
  - Open the Kitchen category.
  - Open the book Winter Gardens
  - Show results for Kitchen.
  - Let me review the gardening product I bought.
  - Spring is coming, so take me to the Garden section and sort it by price.
- name: '15'
  kind: visit
  steps:
  - {action: click, target: Account}
  - {action: click, target: Order History}
  goals:
  - Open my order history.
  - Show what I've bought before
  - my past orders
  near_goals:
  - Open my email history.
  - Reorder what I bought last time
- name: '16'
  kind: question
  steps:
  - {action: click, target: 'Coffee grinder #2'}
  goals:
  - What is the price of the Coffee grinder?
  - How much does the grinder cost
  answer: £32.50
- name: '18'
  kind: compares
  steps:
  - {action: click, target: Books}
  - {action: click, target: Add to cart, row: Winter Gardens}
  goals:
  - Add the most expensive book to the cart.
  - Put the priciest title under Books in my basket
  - 'The dearest book you have: into the cart.'
  near_goals:
  - Add the cheapest book to the cart.
  - Put the priciest Kitchen item in my basket
- name: '19'
  kind: visit
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  goals:
  - Open my address book.
  - Show my saved delivery addresses
  - Click Account, then Address Book.
  - Go to the Address Book in my account.
  - Show me my saved addresses.
  - I want to check which delivery addresses I have on file.
  near_goals:
  - Open my wish lists.
  - Delete my saved delivery address
  - Go to the Order History in my account.
  - Delete my saved addresses.
  - I want to check which wish lists I have on file.
