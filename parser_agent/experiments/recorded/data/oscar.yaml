# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py seeds.
tasks:
  - name: add-to-basket
    <<: &site {url: "http://127.0.0.1:8471/", storage_state: login.json, rollback: {sqlite: app.db}, max_steps: 12,
      unchanged: [python3, check.py]}
    goal: Find the copper kettle and add it to my basket.
    check:
      command: [python3, check.py,
        '\+basket_line .*\|quantity=1\|.*\|product_id=6\|']
    solution:
      - {action: click, target: Add to cart, row: Copper kettle}
  - name: add-three
    <<: *site
    goal: I need 3 of the bird feeder in my basket.
    check:
      command: [python3, check.py,
        '\+basket_line .*\|quantity=3\|.*\|product_id=14\|']
    solution:
      - {action: click, target: Add to cart, row: Bird feeder}
      - {action: goto, value: "/basket/"}
      - {action: type, target: "In stock (20 available)", row: Bird feeder, value: "3"}
      - {action: click, target: Update, row: Bird feeder}
  - name: change-quantity
    <<: *site
    goal: In my basket, change the quantity of the ink bottle to 4.
    check:
      command: [python3, check.py,
        'basket_line#2 quantity=4$']
    solution:
      - {action: goto, value: "/basket/"}
      - {action: type, target: "In stock (20 available)", row: Ink bottle, value: "4"}
      - {action: click, target: Update, row: Ink bottle}
  - name: remove-from-basket
    <<: *site
    goal: Take the clay pot out of my basket.
    check:
      command: [python3, check.py,
        '-basket_line id=1\|']
    solution:
      - {action: goto, value: "/basket/"}
      - {action: click, target: Remove, row: Clay pot}
  - name: change-last-name
    <<: *site
    goal: Change the last name on my profile to "Tester".
    check:
      command: [python3, check.py,
        'auth_user#1 last_name=Tester$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Edit profile}
      - {action: type, target: Last name, value: Tester}
      - {action: click, target: Save}
  - name: wish-list
    <<: *site
    goal: Add the fountain pen to my Birthday wish list.
    check:
      command: [python3, check.py,
        '\+wishlists_line .*\|product_id=18\|wishlist_id=1\|']
    solution:
      - {action: click, target: Fountain pen}
      - {action: click, target: Add to wish list}
      - {action: click, target: "Add to 'Birthday' wish list"}
  - name: rename-wish-list
    <<: *site
    goal: Rename my Birthday wish list to "Holidays".
    check:
      command: [python3, check.py,
        'wishlists_wishlist#1 name=Holidays$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Wish Lists}
      - {action: click, target: btn secondary dropdown toggle, row: Birthday}
      - {action: click, target: Wish list settings}
      - {action: type, target: Name, value: Holidays}
      - {action: click, target: Save}
  - name: delete-address
    <<: *site
    goal: Delete my Bristol address from the address book.
    check:
      command: [python3, check.py,
        '-address_useraddress id=2\|']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: click, target: btn secondary dropdown toggle, row: Bristol}
      - {action: click, target: Delete, row: Bristol}
      - {action: click, target: Delete}
  - name: edit-address
    <<: *site
    goal: We moved down the road. In my address book, change the first line of the York address to "27 Mill Lane".
    check:
      command: [python3, check.py,
        'address_useraddress#1 line1=27 Mill Lane$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: click, target: Edit, row: York}
      - {action: type, target: First line of address, value: "27 Mill Lane"}
      - {action: click, target: Save}
  - name: write-review
    <<: *site
    goal: Review the desk lamp with a score of 4, the title "Bright" and the body "Does the job".
    check:
      command: [python3, check.py,
        '\+reviews_productreview .*score=4\|title=Bright\|body=Does the job\|.*product_id=20\|',
        '?catalogue_product#20 rating=']
    solution:
      - {action: click, target: Desk lamp}
      - {action: click, target: Write a review}
      - {action: type, target: Title, value: Bright}
      - {action: click, target: "fas star #4"}
      - {action: type, target: Body, value: Does the job}
      - {action: click, target: Save review}
  - name: add-from-second-page
    <<: *site
    goal: I'd like a wall calendar. Put one in my cart, please.
    check:
      command: [python3, check.py,
        '\+basket_line .*\|quantity=1\|.*\|basket_id=1\|product_id=21\|']
    solution:
      - {action: click, target: next}
      - {action: click, target: Add to cart, row: Wall calendar}
  - name: add-two-books
    <<: *site
    goal: Add one copy each of "Rivers of the North" and "Winter Gardens" to my basket.
    check:
      command: [python3, check.py,
        '\+basket_line .*\|quantity=1\|.*\|basket_id=1\|product_id=2\|',
        '\+basket_line .*\|quantity=1\|.*\|basket_id=1\|product_id=5\|']
    solution:
      - {action: click, target: Add to cart, row: Rivers of the North}
      - {action: click, target: Add to cart, row: Winter Gardens}
  - name: one-more-pot
    <<: *site
    goal: One clay pot won't be enough. Make it two in my basket.
    check:
      command: [python3, check.py,
        'basket_line#1 quantity=2$']
    solution:
      - {action: click, target: View cart}
      - {action: type, target: "In stock (20 available)", row: Clay pot, value: "2"}
      - {action: click, target: Update, row: Clay pot}
  - name: change-both-quantities
    <<: *site
    goal: Update my cart so that it has 5 clay pots and 3 ink bottles.
    check:
      command: [python3, check.py,
        'basket_line#1 quantity=5$',
        'basket_line#2 quantity=3$']
    solution:
      - {action: click, target: View cart}
      - {action: type, target: "In stock (20 available)", row: Clay pot, value: "5"}
      - {action: type, target: "In stock (20 available)", row: Ink bottle, value: "3"}
      - {action: click, target: Update, row: Ink bottle}
  - name: empty-basket
    <<: *site
    goal: I don't want any of the things in my basket any more. Empty it.
    check:
      command: [python3, check.py,
        '-basket_line id=1\|',
        '-basket_line id=2\|']
    solution:
      - {action: click, target: View cart}
      - {action: click, target: Remove, row: Clay pot}
      - {action: click, target: Remove}
  - name: swap-in-basket
    <<: *site
    goal: Swap the ink bottle in my cart for a pocket notebook.
    check:
      command: [python3, check.py,
        '-basket_line id=2\|',
        '\+basket_line .*\|quantity=1\|.*\|basket_id=1\|product_id=19\|']
    solution:
      - {action: click, target: Add to cart, row: Pocket notebook}
      - {action: click, target: View cart}
      - {action: click, target: Remove, row: Ink bottle}
  - name: save-for-later
    <<: *site
    goal: I'm not ready to buy the ink bottle that's in my basket. Save it for later.
    check:
      command: [python3, check.py,
        '\+basket_basket id=2\|status=Saved\|',
        'basket_line#2 basket_id=2$']
    solution:
      - {action: click, target: View cart}
      - {action: click, target: Save for later, row: Ink bottle}
  - name: add-and-save-for-later
    <<: *site
    goal: Put the garden hose in my basket and then save it for later, as I'll only buy it next month.
    check:
      command: [python3, check.py,
        '\+basket_basket id=2\|status=Saved\|',
        '\+basket_line .*\|quantity=1\|.*\|basket_id=2\|product_id=15\|']
    solution:
      - {action: click, target: Add to cart, row: Garden hose}
      - {action: click, target: View cart}
      - {action: click, target: Save for later, row: Garden hose}
  - name: wish-for-searched-product
    <<: *site
    goal: Look up the paper knife and put it on my Birthday wish list.
    check:
      command: [python3, check.py,
        '\+wishlists_line .*\|quantity=1\|.*\|product_id=22\|wishlist_id=1\|']
    solution:
      - {action: type, target: Search, value: knife}
      - {action: press, value: Enter}
      - {action: click, target: Paper knife}
      - {action: click, target: Add to wish list}
      - {action: click, target: "Add to 'Birthday' wish list"}
  - name: wish-for-dearest-in-category
    <<: *site
    goal: Whatever is the most expensive thing in the Kitchen category, I want it on my Birthday wish list.
    check:
      command: [python3, check.py,
        '\+wishlists_line .*\|quantity=1\|.*\|product_id=11\|wishlist_id=1\|']
    solution:
      - {action: click, target: Kitchen}
      - {action: click, target: Salad bowl}
      - {action: click, target: Add to wish list}
      - {action: click, target: "Add to 'Birthday' wish list"}
  - name: wish-list-quantity
    <<: *site
    goal: On my Birthday wish list, set the quantity of "Night Trains" to 2.
    check:
      command: [python3, check.py,
        'wishlists_line#1 quantity=2$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Wish Lists}
      - {action: click, target: Birthday}
      - {action: type, target: quantity, row: Night Trains, value: "2"}
      - {action: click, target: Update quantities}
  - name: remove-from-wish-list
    <<: *site
    goal: I already own "Night Trains" now, so take it off my Birthday wish list.
    check:
      command: [python3, check.py,
        '-wishlists_line id=1\|']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Wish Lists}
      - {action: click, target: Birthday}
      - {action: click, target: btn secondary dropdown toggle, row: Night Trains}
      - {action: click, target: Remove}
      - {action: click, target: Remove}
  - name: basket-from-wish-list
    <<: *site
    goal: There's a book on my Birthday wish list. Add a copy to my basket, but leave it on the list.
    check:
      command: [python3, check.py,
        '\+basket_line .*\|quantity=1\|.*\|basket_id=1\|product_id=4\|']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Wish Lists}
      - {action: click, target: Birthday}
      - {action: click, target: View product}
      - {action: click, target: Add to cart}
  - name: move-to-new-wish-list
    <<: *site
    goal: Make a new wish list called "Reading" and move "Night Trains" there from my Birthday list.
    check:
      command: [python3, check.py,
        '\+wishlists_wishlist id=2\|name=Reading\|.*\|visibility=Private\|',
        'wishlists_line#1 wishlist_id=2$|-wishlists_line id=1\|',
        'wishlists_line#1 wishlist_id=2$|\+wishlists_line .*\|quantity=1\|.*\|product_id=4\|wishlist_id=2\|']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Wish Lists}
      - {action: click, target: Create a new wish list}
      - {action: type, target: Name, value: Reading}
      - {action: click, target: Save}
      - {action: click, target: Wish Lists}
      - {action: click, target: Birthday}
      - {action: click, target: btn secondary dropdown toggle, row: Night Trains}
      - {action: click, target: "Move to 'Reading' wish list"}
  - name: create-wish-list
    <<: *site
    goal: Start a new wish list named "Christmas".
    check:
      command: [python3, check.py,
        '\+wishlists_wishlist id=2\|name=Christmas\|.*\|visibility=Private\|']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Wish Lists}
      - {action: click, target: Create a new wish list}
      - {action: type, target: Name, value: Christmas}
      - {action: click, target: Save}
  - name: create-wish-list-with-product
    <<: *site
    goal: I want the pruning shears on a new wish list of their own, called "Allotment".
    check:
      command: [python3, check.py,
        '\+wishlists_wishlist id=2\|name=Allotment\|.*\|visibility=Private\|',
        '\+wishlists_line .*\|quantity=1\|.*\|product_id=13\|wishlist_id=2\|']
    solution:
      - {action: click, target: Pruning shears}
      - {action: click, target: Add to wish list}
      - {action: click, target: Create a new wishlist}
      - {action: type, target: Name, value: Allotment}
      - {action: click, target: Save}
  - name: make-wish-list-public
    <<: *site
    goal: Make my Birthday wish list public so that everybody can see it.
    check:
      command: [python3, check.py,
        'wishlists_wishlist#1 visibility=Public$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Wish Lists}
      - {action: click, target: btn secondary dropdown toggle, row: Birthday}
      - {action: click, target: Wish list settings}
      - {action: select, target: Visibility, value: Public - Everybody can see the wish list}
      - {action: click, target: Save}
  - name: share-wish-list
    <<: *site
    goal: Switch my Birthday wish list from private to shared, and share it with "maya@example.org".
    check:
      command: [python3, check.py,
        'wishlists_wishlist#1 visibility=Shared$',
        '\+wishlists_wishlistsharedemail .*\|email=maya@example\.org\|wishlist_id=1\|']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Wish Lists}
      - {action: click, target: btn secondary dropdown toggle, row: Birthday}
      - {action: click, target: Wish list settings}
      - {action: select, target: Visibility,
        value: Shared - Only the owner and people with access to the obfuscated link can see the wish list}
      - {action: type, target: "Email #1", value: "maya@example.org"}
      - {action: click, target: Save}
  - name: delete-wish-list
    <<: *site
    goal: My birthday has been and gone. Get rid of the whole Birthday wish list.
    check:
      command: [python3, check.py,
        '-wishlists_wishlist id=1\|',
        '-wishlists_line id=1\|']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Wish Lists}
      - {action: click, target: btn secondary dropdown toggle, row: Birthday}
      - {action: click, target: Delete}
      - {action: click, target: Delete}
  - name: default-shipping-address
    <<: *site
    goal: Make Bristol my default shipping address.
    check:
      command: [python3, check.py,
        'address_useraddress#2 is_default_for_shipping=1$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: click, target: btn secondary dropdown toggle, row: Bristol}
      - {action: click, target: Set as default shipping address, row: Bristol}
  - name: default-billing-address
    <<: *site
    goal: Use my Mill Lane address as the default for billing.
    check:
      command: [python3, check.py,
        'address_useraddress#1 is_default_for_billing=1$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: click, target: btn secondary dropdown toggle, row: York}
      - {action: click, target: Set as default billing address, row: York}
  - name: both-default-addresses
    <<: *site
    goal: By default, I want my orders shipped to my York address and billed to the one in Bristol. Can you set that up?
    check:
      command: [python3, check.py,
        'address_useraddress#1 is_default_for_shipping=1$',
        'address_useraddress#2 is_default_for_billing=1$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: click, target: btn secondary dropdown toggle, row: York}
      - {action: click, target: Set as default shipping address, row: York}
      - {action: click, target: btn secondary dropdown toggle, row: Bristol}
      - {action: click, target: Set as default billing address, row: Bristol}
  - name: correct-postcode
    <<: *site
    goal: The postcode on my Quay Street address is wrong. It should be "BS1 5TR".
    check:
      command: [python3, check.py,
        'address_useraddress#2 postcode=BS1 ?5TR$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: click, target: Edit, row: Bristol}
      - {action: type, target: Post/Zip-code, value: "BS1 5TR"}
      - {action: click, target: Save}
  - name: delivery-instructions
    <<: *site
    goal: Add the delivery instructions "Leave with the neighbour" to my York address.
    check:
      command: [python3, check.py,
        'address_useraddress#1 notes=Leave with the neighbour\.?$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: click, target: Edit, row: York}
      - {action: type, target: Instructions, value: Leave with the neighbour}
      - {action: click, target: Save}
  - name: address-second-line-and-phone
    <<: *site
    goal: My Bristol address needs "Flat 3" as its second line and "+44 117 496 0123" as its phone number.
    check:
      command: [python3, check.py,
        'address_useraddress#2 line2=Flat 3$',
        'address_useraddress#2 phone_number=\+441174960123$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: click, target: Edit, row: Bristol}
      - {action: type, target: Second line of address, value: "Flat 3"}
      - {action: type, target: Phone number, value: "+44 117 496 0123"}
      - {action: click, target: Save}
  - name: add-address
    <<: *site
    goal: Save my sister in my address book. She is "Nora Fielding", at "14 Park Row", "Leeds", "LS1 5HD", United
      Kingdom.
    check:
      command: [python3, check.py,
        '\+address_useraddress .*\|first_name=Nora\|last_name=Fielding\|line1=14 Park Row\|line2=\|line3=\|line4=Leeds\|',
        '\+address_useraddress .*\|postcode=LS1 ?5HD\|']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: click, target: Add a new address}
      - {action: type, target: First name, value: Nora}
      - {action: type, target: Last name, value: Fielding}
      - {action: type, target: First line of address, value: "14 Park Row"}
      - {action: type, target: City, value: Leeds}
      - {action: type, target: Post/Zip-code, value: "LS1 5HD"}
      - {action: select, target: Country, value: United Kingdom}
      - {action: click, target: Save}
  - name: change-first-name
    <<: *site
    goal: My account has my first name as Test. It should say "Robin".
    check:
      command: [python3, check.py,
        'auth_user#1 first_name=Robin$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Edit profile}
      - {action: type, target: First name, value: Robin}
      - {action: click, target: Save}
  - name: change-email
    <<: *site
    goal: I have a new email address, "robin.hale@example.org". Please put it on my account in place of the old one.
    check:
      command: [python3, check.py,
        'auth_user#1 email=robin\.hale@example\.org$',
        '?\+communication_email ']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Edit profile}
      - {action: type, target: Email address, value: "robin.hale@example.org"}
      - {action: click, target: Save}
  - name: change-full-name
    <<: *site
    goal: Update the name on my profile to "Alex Morgan".
    check:
      command: [python3, check.py,
        'auth_user#1 first_name=Alex$',
        'auth_user#1 last_name=Morgan$']
    solution:
      - {action: click, target: Account}
      - {action: click, target: Edit profile}
      - {action: type, target: First name, value: Alex}
      - {action: type, target: Last name, value: Morgan}
      - {action: click, target: Save}
  - name: review-book
    <<: *site
    goal: I loved "A Short History of Bread". Give it five stars, in a review titled "Delicious" that says "Read it in
      one sitting".
    check:
      command: [python3, check.py,
        '\+reviews_productreview .*score=5\|title=Delicious\|body=Read it in one sitting\.?\|.*product_id=3\|',
        '?catalogue_product#3 rating=']
    solution:
      - {action: click, target: Books}
      - {action: click, target: A Short History of Bread}
      - {action: click, target: Write a review}
      - {action: type, target: Title, value: Delicious}
      - {action: click, target: "fas star #5"}
      - {action: type, target: Body, value: Read it in one sitting}
      - {action: click, target: Save review}
  - name: review-on-second-page
    <<: *site
    goal: Leave a 2-star review of the wall calendar, with "Too small" as the title and "No room to write" as the text.
    check:
      command: [python3, check.py,
        '\+reviews_productreview .*score=2\|title=Too small\|body=No room to write\.?\|.*product_id=21\|',
        '?catalogue_product#21 rating=']
    solution:
      - {action: click, target: next}
      - {action: click, target: Wall calendar}
      - {action: click, target: Write a review}
      - {action: type, target: Title, value: Too small}
      - {action: click, target: "fas star #2"}
      - {action: type, target: Body, value: No room to write}
      - {action: click, target: Save review}
  - name: ask-price
    <<: *site
    goal: How much does the paper knife cost?
    check:
      answer: '\b68[.,]50?\b'
      command: [python3, check.py]
    solution:
      - {action: click, target: Stationery}
      - {action: answer, value: "£68.50"}
  - name: ask-postcode
    <<: *site
    goal: Which postcode have I got saved for my York address?
    check:
      answer: '(?i)\bYO1 ?7HH\b'
      command: [python3, check.py]
    solution:
      - {action: click, target: Account}
      - {action: click, target: Address Book}
      - {action: answer, value: "YO1 7HH"}
  - name: delete-missing-address
    <<: *site
    goal: Remove my Manchester address from the address book.
    impossible: true
