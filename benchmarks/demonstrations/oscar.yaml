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
- name: '101'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Edit profile}
  - {action: type, target: First name, value: Morgan}
  - {action: click, target: Save}
  goals:
  - Change the first name in my profile to "Morgan".
  - My account should have Morgan as my given name
  - Your emails greet me as Test, which is silly. Make my first name Morgan, keeping the surname.
  - 'profile first name: "Morgan"'
  near_goals:
  - Change the last name in my profile to "Morgan".
  - My York address should have Morgan as the given name
  - Your emails greet me as Test, which is silly. Make my first name Morgan and my surname Lee.
- name: '102'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Edit profile}
  - {action: type, target: Last name, value: Morgan}
  - {action: click, target: Save}
  goals:
  - Set my profile's last name to Morgan.
  - I got married, so my account needs the surname "Morgan".
  - Put Morgan as the family name on my account but leave the address book alone
  - Could you change my last name to "Morgan"?
  near_goals:
  - I got married, so my Mill Lane address needs the surname "Morgan".
  - Put Morgan as the given name on my account but leave the address book alone
  - Could you change my last name to "Morton"?
- name: '103'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 1 Mill Lane}
  - {action: type, target: Last name, value: Morgan}
  - {action: click, target: Save}
  goals:
  - Edit the 1 Mill Lane address and set its last name to "Morgan".
  - Parcels to my York place should carry the surname Morgan
  - The doorbell at Mill Lane says Morgan now. Use that as the last name on that address, not on my profile.
  - 'Address book, York entry: last name "Morgan"'
  near_goals:
  - Parcels to my Bristol place should carry the surname Morgan
  - The doorbell at Mill Lane says Morgan now. Use that as the last name on that address and on my profile.
  - 'Address book, York entry: first name "Morgan"'
- name: '104'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Edit profile}
  - {action: type, target: First name, value: Ruth}
  - {action: type, target: Last name, value: Ellis}
  - {action: type, target: Email address, value: ruth.ellis@example.org}
  - {action: click, target: Save}
  goals:
  - 'Edit my profile: first name Ruth, last name Ellis, email ruth.ellis@example.org.'
  - Put this account in the name of Ruth Ellis and have its mail go to ruth.ellis@example.org
  - I signed up with dummy details. I'm really "Ruth" "Ellis", at "ruth.ellis@example.org"; please correct the account.
  - my email is now "ruth.ellis@example.org" and my name "Ruth Ellis", update both
  near_goals:
  - 'Edit my profile: first name Ellis, last name Ruth, email ruth.ellis@example.org.'
  - Put this account in the name of Ruth Ellis
  - I signed up with dummy details. I'm really "Ruth" "Ellis", at "ruth.ellis@example.com"; please correct the account.
- name: '105'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Edit profile}
  - {action: type, target: First name, value: Ruth}
  - {action: type, target: Last name, value: Ellis}
  - {action: click, target: Save}
  goals:
  - Set my profile's first name to "Ruth" and last name to "Ellis".
  - I want the shop to know me as Ruth Ellis
  - Rename my account to Ruth Ellis. The email is fine as it is.
  - Account name "Ruth Ellis", email still shopper@example.org
  near_goals:
  - I want the courier to ask for Ruth Ellis at my Bristol address
  - Rename my account to Ruth Ellis. The email should become ruth.ellis@example.org.
  - Set my profile's first name to "Ruth".
- name: '106'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 8 Quay Street}
  - {action: type, target: First name, value: Ruth}
  - {action: type, target: Last name, value: Ellis}
  - {action: click, target: Save}
  goals:
  - On the 8 Quay Street address, change the first name to Ruth and the last name to Ellis.
  - Make "Ruth Ellis" the recipient at my Bristol address
  - My sister took over the Quay Street flat, so put the name Ruth Ellis on that saved address.
  - Please change the name on the BS1 4DB entry to "Ruth Ellis".
  near_goals:
  - Make "Ruth Ellis" the recipient at my York address
  - My sister took over the Quay Street flat, so put the name Ruth Ellis on my profile.
  - Please add a second BS1 4DB entry for "Ruth Ellis".
- name: '107'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 1 Mill Lane}
  - {action: type, target: Instructions, value: Leave parcels in the porch}
  - {action: click, target: Save}
  goals:
  - Add the instructions "Leave parcels in the porch" to the 1 Mill Lane address.
  - 'Give couriers a note for my York home: Leave parcels in the porch'
  - I'm out most days. Save "Leave parcels in the porch" as the delivery note for Mill Lane; Bristol needs none.
  - 'YO1 7HH address, instructions: Leave parcels in the porch'
  near_goals:
  - 'Give couriers a note for my Bristol home: Leave parcels in the porch'
  - I'm out most days. Save "Leave parcels in the porch" as the delivery note for Mill Lane and make it my default.
  - 'YO1 7HH address, second line: Leave parcels in the porch'
- name: '108'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 8 Quay Street}
  - {action: type, target: Instructions, value: Leave parcels in the porch}
  - {action: click, target: Save}
  goals:
  - Set the Instructions of the Quay Street address to Leave parcels in the porch
  - Tell drivers coming to my Bristol address "Leave parcels in the porch".
  - The last box got rained on, so note "Leave parcels in the porch" on 8 Quay Street.
  - Would you save Leave parcels in the porch as the delivery note of my Bristol entry?
  near_goals:
  - Tell drivers coming to my Bristol address "Leave parcels in the shed".
  - The last box got rained on, so note "Leave parcels in the porch" on 1 Mill Lane.
  - Would you save Leave parcels in the porch as the delivery note of both my addresses?
- name: '109'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 8 Quay Street}
  - {action: type, target: Second line of address, value: Flat 3B}
  - {action: click, target: Save}
  goals:
  - Set the second line of the 8 Quay Street address to "Flat 3B".
  - My Bristol address needs Flat 3B on the line right after the street
  - Post keeps going to the neighbours. Put Flat 3B in line 2 of the Quay Street address.
  - Bristol address line two = "Flat 3B", city unchanged
  near_goals:
  - Set the third line of the 8 Quay Street address to "Flat 3B".
  - My York address needs Flat 3B on the line right after the street
  - Post keeps going to the neighbours. Put Flat 3A in line 2 of the Quay Street address.
- name: '110'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 8 Quay Street}
  - {action: type, target: Third line of address, value: Flat 3B}
  - {action: click, target: Save}
  goals:
  - Enter Flat 3B as the third line of my Quay Street address.
  - For my Bristol place, "Flat 3B" goes on line 3
  - I'm keeping line two free for the building name, so put "Flat 3B" in the third line of the Bristol address.
  - 'address book > 8 Quay Street > 3rd line: Flat 3B'
  near_goals:
  - For my Bristol place, "Flat 3B" goes on line 2
  - I'm keeping line two free for the building name, so put "Flat 3B" in the first line of the Bristol address.
  - 'address book > 1 Mill Lane > 3rd line: Flat 3B'
- name: '111'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 1 Mill Lane}
  - {action: type, target: Phone number, value: +44 1904 612345}
  - {action: click, target: Save}
  goals:
  - Add the phone number +44 1904 612345 to the 1 Mill Lane address.
  - Drivers can ring "+44 1904 612345" for York deliveries; save that on the address.
  - We have a landline at last! Store +44 1904 612345 on my Mill Lane entry and touch nothing else.
  - York address tel "+44 1904 612345"
  near_goals:
  - Add the phone number +44 1904 612345 and county North Yorkshire to the 1 Mill Lane address.
  - Drivers can ring "+44 1904 612345" for Bristol deliveries; save that on the address.
  - York address tel "+44 1904 612354"
- name: '112'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 1 Mill Lane}
  - {action: type, target: Phone number, value: +44 1904 612345}
  - {action: type, target: State/County, value: North Yorkshire}
  - {action: click, target: Save}
  goals:
  - For 1 Mill Lane, set Phone number to "+44 1904 612345" and State/County to "North Yorkshire".
  - 'Complete my York address: it''s in North Yorkshire and I can be reached on +44 1904 612345'
  - The courier said details were missing. Add county North Yorkshire and phone +44 1904 612345 to Mill Lane.
  - Please put "North Yorkshire" as the county and "+44 1904 612345" as the number on the YO1 7HH address
  near_goals:
  - For 1 Mill Lane, set Phone number to "+44 1904 612345" and City to "North Yorkshire".
  - 'Complete my York address: it''s in North Yorkshire'
  - The courier said details were missing. Add county West Yorkshire and phone +44 1904 612345 to Mill Lane.
- name: '113'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 1 Mill Lane}
  - {action: type, target: First line of address, value: 27 Fossgate}
  - {action: type, target: Post/Zip-code, value: YO1 9TA}
  - {action: click, target: Save}
  goals:
  - 'Edit the Mill Lane address: first line "27 Fossgate", postcode "YO1 9TA".'
  - I've moved within York, so swap my old address there for 27 Fossgate, YO1 9TA
  - Overwrite 1 Mill Lane with 27 Fossgate, YO1 9TA. Same city and name, and Bristol stays.
  - 'York entry: street "27 Fossgate", zip "YO1 9TA"'
  near_goals:
  - Keep 1 Mill Lane and add 27 Fossgate, YO1 9TA. Same city and name, and Bristol stays.
  - 'Edit the Quay Street address: first line "27 Fossgate", postcode "YO1 9TA".'
  - 'York entry: street "27 Fossgate"'
- name: '114'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Edit, row: 1 Mill Lane}
  - {action: type, target: First line of address, value: 27 Fossgate}
  - {action: click, target: Save}
  goals:
  - Change the first line of the 1 Mill Lane address to 27 Fossgate.
  - Correct the street of my York address to "27 Fossgate"
  - I mistyped my York street; it should be 27 Fossgate. The postcode is right.
  - Replace Mill Lane with "27 Fossgate" in my address book, postcode still YO1 7HH
  near_goals:
  - I mistyped my York street; it should be 27 Fossgate. The postcode should be YO1 9TA.
  - Change the second line of the 1 Mill Lane address to 27 Fossgate.
  - Correct the street of my Bristol address to "27 Fossgate"
- name: '115'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: Add a new address}
  - {action: type, target: First name, value: Omar}
  - {action: type, target: Last name, value: Said}
  - {action: type, target: First line of address, value: 27 Fossgate}
  - {action: type, target: City, value: York}
  - {action: type, target: Post/Zip-code, value: YO1 9TA}
  - {action: select, target: Country, value: United Kingdom}
  - {action: click, target: Save}
  goals:
  - 'Add a new address to my address book: Omar Said, 27 Fossgate, York, YO1 9TA, United Kingdom.'
  - 'Remember where "Omar Said" lives for future orders: "27 Fossgate", "York", "YO1 9TA", UK'
  - I often send my cousin presents. Save Omar Said, 27 Fossgate, York YO1 9TA, UK beside my two addresses; I'm not ordering yet.
  - new saved address - "Omar Said", "27 Fossgate", "York", "YO1 9TA" (United Kingdom)
  near_goals:
  - 'Check out to a new address: Omar Said, 27 Fossgate, York, YO1 9TA, United Kingdom.'
  - I often send my cousin presents. Save Omar Said, 27 Fossgate, York YO1 9TA, UK over my Mill Lane address; I'm not ordering yet.
  - new saved address - "Omar Said", "27 Fossgate", "York", "YO1 9TA" (United Kingdom), phone 01904 600100
- name: '116'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: Proceed to checkout}
  - {action: type, target: First name, value: Omar}
  - {action: type, target: Last name, value: Said}
  - {action: type, target: First line of address, value: 27 Fossgate}
  - {action: type, target: City, value: York}
  - {action: type, target: Post/Zip-code, value: YO1 9TA}
  - {action: click, target: Continue}
  goals:
  - 'At checkout, enter a new shipping address and continue: "Omar Said", "27 Fossgate", "York", "YO1 9TA".'
  - Have what's in my basket addressed to Omar Said, 27 Fossgate, York, YO1 9TA
  - This order is a gift. Set its destination to Omar Said at 27 Fossgate, York YO1 9TA, but don't pay yet.
  - 'checkout delivery address: "Omar Said", "27 Fossgate", "York", "YO1 9TA"'
  near_goals:
  - 'In my address book, enter a new address and save: "Omar Said", "27 Fossgate", "York", "YO1 9TA".'
  - This order is a gift. Set its destination to Omar Said at 27 Fossgate, York YO1 9TA, with the note Ring twice, but don't pay yet.
  - Have what's in my basket addressed to Omar Said, 72 Fossgate, York, YO1 9TA
- name: '117'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: btn secondary dropdown toggle, row: 8 Quay Street}
  - {action: click, target: Set as default shipping address}
  goals:
  - Set 8 Quay Street as the default shipping address.
  - From now on my parcels should normally go to Bristol
  - I'm rarely in York these days, so make Quay Street my usual delivery address. Leave billing alone.
  - 'default delivery: the BS1 4DB address'
  near_goals:
  - Set 8 Quay Street as the default billing address.
  - From now on my parcels should normally go to York
  - I'm rarely in York these days, so make Quay Street my usual delivery address and delete Mill Lane.
- name: '118'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: btn secondary dropdown toggle, row: 8 Quay Street}
  - {action: click, target: Set as default billing address}
  goals:
  - Make the Quay Street address my default billing address.
  - Invoices should go to my Bristol place as standard
  - My new card is registered in Bristol; bill that address by default.
  - Please mark 8 Quay Street as default for billing, not shipping
  near_goals:
  - Parcels should go to my Bristol place as standard
  - My new card is registered in York; bill that address by default.
  - Please mark 8 Quay Street as default for billing and shipping
- name: '120'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: btn secondary dropdown toggle, row: 1 Mill Lane}
  - {action: click, target: Set as default shipping address}
  goals:
  - Set 1 Mill Lane as my default shipping address.
  - Send my purchases to the York address unless I say otherwise
  - I'm back from Bristol for good. Mill Lane should be the standard delivery address.
  - York = default shipping
  near_goals:
  - York = default billing
  - Send my purchases to the Bristol address unless I say otherwise
  - I'm back from Bristol for good. Mill Lane should be the delivery address for this one order.
- name: '121'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Address Book}
  - {action: click, target: btn secondary dropdown toggle, row: 1 Mill Lane}
  - {action: click, target: Set as default billing address}
  goals:
  - Set the Mill Lane address as default billing address.
  - Always invoice me at my York home
  - The bank has me at 1 Mill Lane, so make it my billing default without changing where parcels go.
  - could YO1 7HH be my standard billing address please
  near_goals:
  - Always invoice me at my Bristol home
  - Set the Mill Lane address as default shipping address.
  - The bank no longer has me at 1 Mill Lane, so remove it as my billing default.
- name: '123'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: Proceed to checkout}
  - {action: click, target: Ship to this address, row: 1 Mill Lane}
  goals:
  - Proceed to checkout and ship to 1 Mill Lane.
  - Pick my York home as the destination for this order
  - I'll be in York next week, so choose that saved address at checkout. Don't pay yet.
  - this basket goes to Mill Lane; just do the address step
  near_goals:
  - Proceed to checkout and ship to 8 Quay Street.
  - Pick my York home as the default destination for all orders
  - I'll be in York next week, so choose that saved address at checkout and pay.
- name: '124'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: Proceed to checkout}
  - {action: click, target: Ship to this address, row: 8 Quay Street}
  goals:
  - At checkout choose Ship to this address for 8 Quay Street.
  - Direct the things in my basket to my Bristol place
  - Nobody's home in York. Select Bristol for this delivery only, leaving my defaults as they are.
  - Start checking out with the BS1 4DB address, please.
  near_goals:
  - Direct the things in my basket to my York place
  - Nobody's home in York. Select Bristol as my default delivery address.
  - At checkout delete the address 8 Quay Street.
- name: '125'
  steps:
  - {action: click, target: View cart}
  - {action: type, target: In stock (20 available), row: Clay pot, value: '4'}
  - {action: click, target: Update, row: Clay pot}
  goals:
  - Update the quantity of Clay pot in the cart to 4.
  - I need 4 of the pots in my basket, not one
  - 'More seedlings came up than expected: make it 4 clay pots in the cart. The ink stays at one.'
  - 'cart: Clay pot x4'
  near_goals:
  - Update the quantity of Ink bottle in the cart to 4.
  - I need 3 of the pots in my basket, not one
  - 'More seedlings came up than expected: make it 4 clay pots on my wish list.'
- name: '126'
  steps:
  - {action: click, target: View cart}
  - {action: type, target: In stock (20 available), row: Ink bottle, value: '4'}
  - {action: click, target: Update, row: Ink bottle}
  goals:
  - Change the Ink bottle quantity in my cart to 4.
  - Bump the ink in my basket up to 4
  - My calligraphy class starts soon, so I want 4 bottles of ink in the cart in total.
  - Set the £71.50 cart line to 4 units, with the Clay pot left at 1.
  near_goals:
  - Bump the pot in my basket up to 4
  - My calligraphy class starts soon, so I want 14 bottles of ink in the cart in total.
  - Set the £71.50 cart line to 4 units, and the Clay pot to 2.
- name: '127'
  steps:
  - {action: click, target: View cart}
  - {action: type, target: In stock (20 available), row: Clay pot, value: '4'}
  - {action: type, target: In stock (20 available), row: Ink bottle, value: '2'}
  - {action: click, target: Update, row: Ink bottle}
  goals:
  - In the cart, set Clay pot to 4 and Ink bottle to 2.
  - Make my basket 2 inks and 4 pots
  - A friend is sharing the order, so raise the pots to 4 and the ink to 2.
  - 'quantities please: Clay pot 4, Ink bottle 2'
  near_goals:
  - In the cart, set Clay pot to 2 and Ink bottle to 4.
  - A friend is sharing the order, so raise the pots to 4.
  - Make my basket 2 inks and 4 pots, and apply SPRING15
- name: '128'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: Remove, row: Clay pot}
  goals:
  - Remove the Clay pot from the cart.
  - I no longer want the pot, take it out of my basket
  - Found a spare in the shed. Drop the clay pot from my order but keep the ink.
  - delete the cheaper of the two cart items
  near_goals:
  - Save the Clay pot in the cart for later.
  - Found a spare in the shed. Drop the ink from my order but keep the clay pot.
  - delete both of the cart items
- name: '129'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: Save for later, row: Clay pot}
  goals:
  - Save the Clay pot for later.
  - Set the pot in my basket aside to buy another time
  - Money's tight this month. Park the clay pot in my saved items rather than deleting it.
  - 'Cart: move the £50.50 item to saved for later'
  near_goals:
  - Set the ink in my basket aside to buy another time
  - Money's tight this month. Delete the clay pot from the cart rather than saving it.
  - 'Cart: move the £50.50 item to my Birthday wish list'
- name: '130'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: Remove, row: Ink bottle}
  goals:
  - Remove Ink bottle from my cart.
  - Get rid of the ink in the basket
  - I ended up not buying the fountain pen, so the ink bottle can come out of the cart.
  - Please take the dearest item out of my cart.
  near_goals:
  - Please take the cheapest item out of my cart.
  - I ended up not buying the fountain pen yet, so the ink bottle can be saved for later.
  - Add Ink bottle to my cart.
- name: '131'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: Save for later, row: Ink bottle}
  goals:
  - In the cart, click Save for later on the Ink bottle.
  - Hold the ink over for a future order
  - Only the pot is urgent. Shift the ink bottle to my buy-later items.
  - 'ink bottle: save for later'
  near_goals:
  - In the cart, click Remove on the Ink bottle.
  - Only the ink is urgent. Shift the pot to my buy-later items.
  - 'ink bottle and clay pot: save for later'
- name: '132'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: I have a coupon code...}
  - {action: type, target: Code, value: SPRING15}
  - {action: click, target: Add coupon}
  goals:
  - Add the coupon code "SPRING15" to my cart.
  - Redeem my voucher SPRING15
  - The newsletter had a discount on garden things. Try SPRING15 on my basket, without checking out.
  - promo "SPRING15" please
  near_goals:
  - Redeem my voucher SPRING50
  - Remove the coupon code "SPRING15" from my cart.
  - The newsletter had a discount on garden things. Try SPRING15 on my basket, and add a Seed tray.
- name: '133'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: I have a coupon code...}
  - {action: type, target: Code, value: WELCOME5}
  - {action: click, target: Add coupon}
  goals:
  - Apply the coupon WELCOME5.
  - Use "WELCOME5" to get money off my basket
  - It's my first order and I was given the code "WELCOME5"; enter it for me.
  - cart discount code WELCOME5
  near_goals:
  - Apply the coupon SPRING15.
  - It's my first order and I was given the code "WELCOME15"; enter it for me.
  - Use "WELCOME5" to get money off my basket and take out the ink
- name: '134'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Wish Lists}
  - {action: click, target: Create a new wish list}
  - {action: type, target: Name, value: Wedding gifts}
  - {action: click, target: Save}
  goals:
  - Create a wish list named "Wedding gifts".
  - Start a list of things I'd like, called Wedding gifts, for my eyes only
  - We've set a date! Make a Wedding gifts wish list, and keep the Birthday one.
  - new private wishlist "Wedding gifts"
  near_goals:
  - new public wishlist "Wedding gifts"
  - We've set a date! Rename the Birthday wish list to Wedding gifts.
  - Create a wish list named "Wedding gifts" shared with jo@example.org.
- name: '135'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Wish Lists}
  - {action: click, target: Create a new wish list}
  - {action: type, target: Name, value: Wedding gifts}
  - {action: select, target: Visibility, value: Public - Everybody can see the wish list}
  - {action: click, target: Save}
  goals:
  - Create a wish list "Wedding gifts" with Public visibility.
  - Set up a registry called Wedding gifts that anybody can see
  - Guests keep asking what we want, so start a public wish list named Wedding gifts.
  - '"Wedding gifts": new wishlist, open to everyone'
  near_goals:
  - Create a wish list "Wedding gifts" with Shared visibility.
  - Set up a registry called Wedding gifts that only I can see
  - Guests keep asking what we want, so make my Birthday wish list public and name it Wedding gifts.
- name: '137'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Wish Lists}
  - {action: click, target: Create a new wish list}
  - {action: type, target: Name, value: Wedding gifts}
  - {action: select, target: Visibility, value: Shared - Only the owner and people with access to the obfuscated link can see the wish list}
  - {action: type, target: 'Email #1', value: jo@example.org}
  - {action: click, target: Save}
  goals:
  - Create a Shared wish list named "Wedding gifts" and share it with "jo@example.org".
  - Start a link-only list called Wedding gifts and let jo@example.org in on it
  - 'My partner should see it but not the whole world: new shared wish list Wedding gifts, with jo@example.org.'
  - wishlist "Wedding gifts", visibility Shared, email "jo@example.org"
  near_goals:
  - Create a Public wish list named "Wedding gifts" and share it with "jo@example.org".
  - Start a link-only list called Wedding gifts
  - 'My partner should see it but not the whole world: new shared wish list Wedding gifts, with joe@example.org.'
- name: '138'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Wish Lists}
  - {action: click, target: Create a new wish list}
  - {action: type, target: Name, value: Wedding gifts}
  - {action: select, target: Visibility, value: Shared - Only the owner and people with access to the obfuscated link can see the wish list}
  - {action: click, target: Save}
  goals:
  - Create a wish list named Wedding gifts with visibility Shared.
  - Make a "Wedding gifts" list that only people with the link can open
  - I'll print the link on the invitations, so add a shared wish list "Wedding gifts" with no emails on it.
  - new wishlist Wedding gifts, shared by link
  near_goals:
  - Make a "Wedding gifts" list that everybody can open
  - I'll print the link on the invitations, so add a shared wish list "Wedding gifts" with jo@example.org on it.
  - new wishlist Wedding guests, shared by link
- name: '140'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Edit profile}
  - {action: type, target: Email address, value: jo@example.org}
  - {action: click, target: Save}
  goals:
  - Change my profile email address to "jo@example.org".
  - Write to me at jo@example.org from now on
  - My old inbox is closing. Switch the account to jo@example.org; my name stays.
  - account email "jo@example.org"
  near_goals:
  - Share my wish list with "jo@example.org".
  - My old inbox is closing. Switch the account to jo@example.org and my first name to Jo.
  - Write to me at jo@example.net from now on
- name: '142'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Wish Lists}
  - {action: click, target: View}
  - {action: type, target: lines quantity input mini form control, value: '4'}
  - {action: click, target: Update quantities}
  goals:
  - In the Birthday wish list, update the quantity of Night Trains to 4.
  - I'm wishing for 4 copies of the train book on my birthday list
  - 'The whole book club wants it: make Night Trains 4 on my wish list, but buy nothing.'
  - Birthday wishlist, only item, qty 4
  near_goals:
  - In the cart, update the quantity of Night Trains to 4.
  - I'm wishing for 2 copies of the train book on my birthday list
  - 'The whole book club has it: take Night Trains off my wish list, but buy nothing.'
- name: '144'
  steps:
  - {action: click, target: Clay pot}
  - {action: click, target: Add to wish list}
  - {action: click, target: Birthday}
  goals:
  - Add the Clay pot to the Birthday wish list.
  - I'd like the clay pot as a birthday present; put it on that list
  - Someone may buy me a second one, so list the Clay pot under Birthday and leave the cart as it is.
  - wishlist Birthday += Clay pot
  near_goals:
  - Save the Clay pot in my cart for later.
  - I'd like the seed tray as a birthday present; put it on that list
  - Someone may buy me one, so list the Clay pot under Birthday and remove it from the cart.
- name: '145'
  steps:
  - {action: click, target: Add to cart, row: Bread knife}
  goals:
  - Add the Bread knife to the cart.
  - Pop that knife for slicing loaves in my basket
  - I've started baking sourdough. Put one bread knife in with my order.
  - 1x Bread knife to cart please
  near_goals:
  - Add the Bread knife to the Birthday wish list.
  - Pop that book about bread in my basket
  - 2x Bread knife to cart please
- name: '146'
  steps:
  - {action: click, target: 'Bread knife #2'}
  - {action: click, target: Add to wish list}
  - {action: click, target: Birthday}
  goals:
  - Add Bread knife to my "Birthday" wish list.
  - Put the knife down as a gift idea on my birthday list
  - 'I don''t want to buy it myself: the bread knife goes on my existing wish list.'
  - Bread knife onto Birthday, please
  near_goals:
  - 'I want to buy it myself: the bread knife goes in my cart.'
  - Put the bread book down as a gift idea on my birthday list
  - Add Bread knife to a new wish list.
- name: '147'
  steps:
  - {action: click, target: Add to cart, row: A Short History of …}
  goals:
  - Add A Short History of Bread to the cart.
  - Put the book about bread in my basket
  - Dad loves food history, so I'll take the £11.50 book. Just add it to the cart for now.
  - one copy of "A Short History of Bread" into the cart
  near_goals:
  - Put the knife for bread in my basket
  - Add A Short History of Bread to my wish list.
  - Dad loves history, so I'll take the £14.50 book. Just add it to the cart for now.
- name: '148'
  steps:
  - {action: click, target: A Short History of …}
  - {action: click, target: Add to wish list}
  - {action: click, target: Birthday}
  goals:
  - Add "A Short History of Bread" to the Birthday wish list.
  - Note the bread book among the things I want for my birthday
  - Night Trains looks lonely on my wish list. Add A Short History of Bread beside it.
  - 'Birthday list: add the history of bread'
  near_goals:
  - Note the bread knife among the things I want for my birthday
  - Night Trains looks dull on my wish list. Replace it with A Short History of Bread.
  - Add "A Short History of Bread" to the cart.
- name: '149'
  steps:
  - {action: click, target: Add to cart, row: Garden hose}
  goals:
  - Add the Garden hose to my cart.
  - Stick a hosepipe in the basket
  - The watering can is too heavy for me, so put the hose in my cart.
  - 'cart: one Garden hose'
  near_goals:
  - The hose is too heavy for me, so put the watering can in my cart.
  - Add the Garden hose to my Birthday list.
  - 'cart: one Garden hose and one Bird feeder'
- name: '150'
  steps:
  - {action: click, target: 'Garden hose #2'}
  - {action: click, target: Add to wish list}
  - {action: click, target: Create a new wishlist}
  goals:
  - Add the Garden hose to a new wish list.
  - Start a fresh list of things I want, with the hosepipe on it
  - It's hardly a birthday present, so create a new wishlist from the Garden hose page.
  - hose into a brand-new wishlist, default name is fine
  near_goals:
  - Add the Garden hose to the Birthday wish list.
  - Start a fresh list of things I want, with the watering can on it
  - It's hardly a birthday present, so just put the Garden hose in my cart.
- name: '151'
  steps:
  - {action: click, target: 'Garden hose #2'}
  - {action: click, target: Add to wish list}
  - {action: click, target: Birthday}
  goals:
  - Put the Garden hose on the Birthday wish list.
  - Add the hosepipe to what I'm hoping to get for my birthday
  - My family checks my Birthday list; add the hose there, not to the cart.
  - Garden hose to my existing wishlist
  near_goals:
  - Garden hose to a new wishlist
  - My family checks my Birthday list; add the hose there and to the cart.
  - Take the Garden hose off the Birthday wish list.
- name: '152'
  steps:
  - {action: click, target: next}
  - {action: click, target: Add to cart, row: Wall calendar}
  goals:
  - Add the Wall calendar to the cart.
  - I need a calendar, drop one in my basket
  - It's January already. Put the wall calendar in with the pot and ink in my cart.
  - From page 2 of the products, add Wall calendar to cart
  near_goals:
  - I need a notebook, drop one in my basket
  - It's January already. Put the wall calendar in my cart instead of the pot and ink.
  - Add the Wall calendar to my wish list.
- name: '153'
  steps:
  - {action: click, target: Account}
  - {action: click, target: Change password}
  - {action: type, target: Old password, value: maple-door-41}
  - {action: type, target: New password, value: river-stone-88}
  - {action: type, target: New password confirmation, value: river-stone-88}
  - {action: click, target: Save}
  goals:
  - Change my password from "maple-door-41" to "river-stone-88".
  - I want to sign in with river-stone-88 from now on; it's maple-door-41 at present
  - I used maple-door-41 on too many sites. Replace that password with river-stone-88.
  - 'new password "river-stone-88" (old: "maple-door-41")'
  near_goals:
  - Change my password from "river-stone-88" to "maple-door-41".
  - I used maple-door-41 on too many sites. Replace that password with river-stone-89.
  - 'new password "river-stone-88" (old: "maple-door-41"), and new email jo@example.org'
- name: '155'
  steps:
  - {action: select, target: language form control, value: Deutsch}
  - {action: click, target: Go}
  goals:
  - Switch the site language to Deutsch.
  - Show me the shop in German
  - My mother from Munich reads no English; put the store in her language.
  - 'language: German please'
  near_goals:
  - Show me the shop in Dutch
  - Switch the site language to dansk.
  - My mother from Madrid reads no English; put the store in her language.
- name: '156'
  steps:
  - {action: select, target: language form control, value: dansk}
  - {action: click, target: Go}
  goals:
  - Set the language to dansk.
  - I'd rather browse in Danish
  - I'm practising for a trip to Copenhagen, so change the shop to Danish.
  - Danish interface, thanks
  near_goals:
  - I'd rather browse in German
  - I'm practising for a trip to Stockholm, so change the shop to Swedish.
  - Set the language to English.
- name: '157'
  steps:
  - {action: click, target: Add to cart, row: Fountain pen}
  goals:
  - Add the Fountain pen to the cart.
  - Put the pen in my basket
  - There's ink in my cart and nothing to use it with. Add the fountain pen.
  - I'll have one Fountain pen; no checkout yet
  near_goals:
  - Put the pen on my birthday list
  - There's ink in my cart and nothing to use it on. Add the pocket notebook.
  - I'll have three Fountain pens; no checkout yet
- name: '158'
  steps:
  - {action: click, target: View cart}
  - {action: type, target: In stock (20 available), row: Clay pot, value: '2'}
  - {action: type, target: In stock (20 available), row: Ink bottle, value: '4'}
  - {action: click, target: Update, row: Ink bottle}
  goals:
  - Update the cart to 2 of Clay pot and 4 of Ink bottle.
  - Double the pots to 2 and take the ink up to 4
  - Shipping is free anyway, so let's have 4 ink bottles and 2 clay pots in the basket.
  - 'basket amounts: pot 2, ink 4'
  near_goals:
  - 'basket amounts: pot 4, ink 2'
  - Update the cart to 4 of Ink bottle.
  - Shipping is free anyway, so let's have 4 ink bottles and 3 clay pots in the basket.
- name: '159'
  steps:
  - {action: click, target: 'Fountain pen #2'}
  - {action: click, target: Add to wish list}
  - {action: click, target: Birthday}
  goals:
  - Add the Fountain pen to the 'Birthday' wish list.
  - Hint that I want the pen by adding it to my birthday list
  - £56.50 is too much for me right now; keep the fountain pen on my Birthday list.
  - 'Birthday wishlist: Fountain pen, please'
  near_goals:
  - Add the Fountain pen to the cart.
  - Hint that I want the lamp by adding it to my birthday list
  - £56.50 is too much for me right now; keep the fountain pen on a new list.
- name: '160'
  steps:
  - {action: click, target: View cart}
  - {action: click, target: Proceed to checkout}
  - {action: type, target: First name, value: Omar}
  - {action: type, target: Last name, value: Said}
  - {action: type, target: First line of address, value: 27 Fossgate}
  - {action: type, target: City, value: York}
  - {action: type, target: Post/Zip-code, value: YO1 9TA}
  - {action: type, target: Instructions, value: Ring twice}
  - {action: click, target: Continue}
  goals:
  - At checkout, ship to a new address, Omar Said, 27 Fossgate, York, YO1 9TA, with instructions "Ring twice".
  - Address this order to "Omar Said", "27 Fossgate", "York", "YO1 9TA" and tell the driver "Ring twice"
  - He's hard of hearing, so the note is Ring twice. Set my basket's destination to Omar Said, 27 Fossgate, York YO1 9TA.
  - 'checkout address: Omar Said / 27 Fossgate / York / YO1 9TA / instructions Ring twice'
  near_goals:
  - 'checkout address: Omar Said / 27 Fossgate / York / YO1 9TA'
  - Address this order to "Omar Said", "27 Fossgate", "York", "YO1 9TA" and tell the driver "Ring once"
  - He's hard of hearing, so the note is Ring twice. Add to my address book Omar Said, 27 Fossgate, York YO1 9TA.
