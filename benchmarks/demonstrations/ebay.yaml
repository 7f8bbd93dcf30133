# Model-labelled. README.md names the application.
application: ebay
demonstrations:
- name: '1'
  steps:
  - {action: click, target: absolute top right rounded full white hover text, row: Canon EOS R5 Mirrorless Camera Body}
  goals:
  - Add the Canon EOS R5 to my watchlist.
  - Keep an eye on that mirrorless camera for me.
  - I can't afford the Canon yet, so just watch it.
  - Heart the $3200 camera body.
  near_goals:
  - Remove the Canon EOS R5 from my watchlist.
  - Keep an eye on those headphones for me.
  - Buy the $3200 camera body.
- name: '2'
  steps:
  - {action: click, target: absolute top right rounded full white hover text, row: Sony WH-1000XM5 Wireless Noise Canceling Headphones}
  goals:
  - Add the Sony WH-1000XM5 headphones to my watchlist.
  - Save the noise canceling headphones for later.
  - I have a long flight coming up. Watch the Sony listing, but don't bid.
  - Watch the open-box $150 item
  near_goals:
  - Add the Sony WH-1000XM5 headphones to my cart.
  - I have a long flight coming up. Watch the Sony listing, and bid $150.
  - Watch the used $500 item
- name: '3'
  steps:
  - {action: click, target: absolute top right rounded full white hover text, row: Vintage Nintendo Game Boy Color - Atomic Purple}
  goals:
  - Remove the Game Boy Color from my watchlist.
  - Stop following the purple Nintendo handheld.
  - I found one locally, so unwatch the Game Boy.
  - Un-heart the vintage Nintendo, please.
  near_goals:
  - Add the Game Boy Color to my watchlist.
  - Stop following the Canon camera.
  - I found one locally, so retract my bid on the Game Boy.
- name: '4'
  steps:
  - {action: click, target: Vintage Nintendo Game Boy Color - Atomic Purple Vintage Nintendo}
  - {action: type, target: Max bid, value: '160'}
  - {action: click, target: Place Bid}
  goals:
  - Place a max bid of $160 on the Game Boy Color.
  - Go up to 160 dollars in the auction for the purple Nintendo.
  - 'I had one as a kid and don''t want to lose it: bid 160 on the Game Boy.'
  - Game Boy, bid 160
  near_goals:
  - Place a max bid of $106 on the Game Boy Color.
  - 'I had one as a kid and don''t want to lose it: use Buy It Now on the Game Boy.'
  - Sony headphones, bid 160
- name: '5'
  steps:
  - {action: click, target: Sony WH-1000XM5 Wireless Noise Canceling Headphones Sony WH-1000XM5 Wireless Noise}
  - {action: type, target: Max bid, value: '160'}
  - {action: click, target: Place Bid}
  goals:
  - Bid $160 on the Sony WH-1000XM5 headphones.
  - Enter the auction for the noise canceling headphones with a ceiling of 160.
  - Buy It Now is too steep, so put a 160 bid on the Sony.
  - Max bid 160 for the headphones, please.
  near_goals:
  - Bid $160 on the Nintendo Game Boy Color.
  - Enter the auction for the noise canceling headphones with a ceiling of 180.
  - Max bid 160 for the headphones and watch them, please.
- name: '6'
  steps:
  - {action: click, target: Sony WH-1000XM5 Wireless Noise Canceling Headphones Sony WH-1000XM5 Wireless Noise}
  - {action: click, target: Buy It Now}
  - {action: click, target: Confirm Purchase}
  goals:
  - Buy the Sony WH-1000XM5 headphones with Buy It Now.
  - Order the noise canceling headphones outright.
  - I can't wait for the auction to end - purchase the Sony headphones.
  - Buy the headphones now
  near_goals:
  - Buy the Canon EOS R5 with Buy It Now.
  - I can't wait for the auction to end - message the seller of the Sony headphones.
  - Bid on the headphones now
- name: '7'
  steps:
  - {action: click, target: Canon EOS R5 Mirrorless Camera Body Canon EOS R5 Mirrorless}
  - {action: click, target: Buy It Now}
  - {action: click, target: Confirm Purchase}
  goals:
  - Buy the Canon EOS R5 Mirrorless Camera Body.
  - Order me that $3200 camera.
  - I'm shooting a wedding next month, so go ahead and purchase the Canon.
  - 'Canon R5: Buy It Now and confirm'
  near_goals:
  - Watch the Canon EOS R5 Mirrorless Camera Body.
  - Order me that Nintendo handheld.
  - 'Canon R5 and Sony headphones: Buy It Now and confirm'
- name: '8'
  steps:
  - {action: click, target: Vintage Nintendo Game Boy Color - Atomic Purple Vintage Nintendo}
  - {action: click, target: Buy It Now}
  - {action: click, target: Confirm Purchase}
  goals:
  - Purchase the Vintage Nintendo Game Boy Color using Buy It Now.
  - Skip the bidding and get me the purple handheld outright.
  - It's my brother's birthday on Sunday. Buy the Game Boy right away.
  - buy the Game Boy
  near_goals:
  - Purchase the Sony headphones using Buy It Now.
  - It's my brother's birthday on Sunday. Raise my bid on the Game Boy right away.
  - unwatch the Game Boy
- name: '9'
  steps:
  - {action: click, target: Canon EOS R5 Mirrorless Camera Body Canon EOS R5 Mirrorless}
  - {action: click, target: Contact Seller}
  - {action: type, target: Type your message here..., value: 'Is local pickup possible?'}
  - {action: click, target: Send Message}
  goals:
  - Contact the seller of the Canon EOS R5 with the message "Is local pickup possible?"
  - 'Ask whoever is selling the camera: Is local pickup possible?'
  - I don't trust couriers. Message the Canon's seller "Is local pickup possible?", keeping the default subject.
  - 'To the R5 seller: Is local pickup possible?'
  near_goals:
  - Contact the seller of the Game Boy Color with the message "Is local pickup possible?"
  - I don't trust couriers. Message the Canon's seller "Is local pickup possible?", with the subject "Pickup".
  - 'To the R5 seller: Is express shipping possible?'
- name: '10'
  steps:
  - {action: click, target: Sony WH-1000XM5 Wireless Noise Canceling Headphones Sony WH-1000XM5 Wireless Noise}
  - {action: click, target: Contact Seller}
  - {action: type, target: Type your message here..., value: 'Is local pickup possible?'}
  - {action: click, target: Send Message}
  goals:
  - Send the seller of the Sony headphones the message "Is local pickup possible?"
  - 'Drop a line to the person with the noise canceling headphones: Is local pickup possible?'
  - Shipping is $12.50, so ask the Sony's seller "Is local pickup possible?"
  - On the WH-1000XM5 listing, ask Is local pickup possible?
  near_goals:
  - Send the seller of the Canon camera the message "Is local pickup possible?"
  - Shipping is $12.50, so ask the Sony's seller "Is free shipping possible?"
  - On the WH-1000XM5 listing, bid $150 and ask Is local pickup possible?
- name: '11'
  steps:
  - {action: click, target: Canon EOS R5 Mirrorless Camera Body Canon EOS R5 Mirrorless}
  - {action: click, target: Contact Seller}
  - {action: type, target: Subject, value: Collection on Friday}
  - {action: type, target: Type your message here..., value: 'Is local pickup possible?'}
  - {action: click, target: Send Message}
  goals:
  - Message the Canon EOS R5 seller with subject "Collection on Friday" and text "Is local pickup possible?"
  - Write to whoever has the camera, under the heading Collection on Friday, asking Is local pickup possible?
  - I'm in town this week. Ask the Canon's seller "Is local pickup possible?" and title it "Collection on Friday".
  - 'R5 seller - subject: Collection on Friday; body: Is local pickup possible?'
  near_goals:
  - Message the Canon EOS R5 seller with subject "Is local pickup possible?" and text "Collection on Friday"
  - Write to whoever has the headphones, under the heading Collection on Friday, asking Is local pickup possible?
  - I'm in town this week. Ask the Canon's seller "Is local pickup possible?" and keep the default subject.
- name: '12'
  steps:
  - {action: click, target: Sell}
  - {action: type, target: 'What are you selling? (3–80 characters)', value: Brass desk lamp}
  - {action: type, target: 'Describe your item in detail (condition, features, included accessories, etc.)', value: 'Works well, minor scratches'}
  - {action: type, target: '0.00', value: '25'}
  - {action: type, target: Enter 0 for free shipping, value: '0'}
  - {action: click, target: List Item}
  goals:
  - List "Brass desk lamp" with description "Works well, minor scratches" and a $25 starting bid. No charge for postage.
  - Auction off my Brass desk lamp from 25 dollars, saying Works well, minor scratches. Set shipping to 0.
  - We're moving house. Put "Brass desk lamp" up for bids from $25, described as "Works well, minor scratches". Free delivery.
  - '7-day auction, used: Brass desk lamp / Works well, minor scratches / opens at 25. Shipping is free.'
  near_goals:
  - List "Brass desk lamp" with description "Works well, minor scratches", a $25 starting bid and Buy It Now at $40. No charge for postage.
  - Auction off my Brass desk lamp from 35 dollars, saying Works well, minor scratches. Set shipping to 0.
  - '3-day auction, used: Brass desk lamp / Works well, minor scratches / opens at 25. Shipping is free.'
- name: '13'
  steps:
  - {action: click, target: Sell}
  - {action: type, target: 'What are you selling? (3–80 characters)', value: Brass desk lamp}
  - {action: type, target: 'Describe your item in detail (condition, features, included accessories, etc.)', value: 'Works well, minor scratches'}
  - {action: type, target: '0.00', value: '25'}
  - {action: type, target: Must be > starting bid, value: '40'}
  - {action: type, target: Enter 0 for free shipping, value: '0'}
  - {action: click, target: List Item}
  goals:
  - List "Brass desk lamp", description "Works well, minor scratches", starting bid $25, Buy It Now price $40. Set shipping to 0.
  - Auction my Brass desk lamp from 25, or 40 to take it straight away; say Works well, minor scratches. Free delivery.
  - Some buyers hate waiting, so sell "Brass desk lamp" ("Works well, minor scratches") with bids from $25 and a $40 Buy It Now. Shipping is free.
  - New listing Brass desk lamp - Works well, minor scratches - start 25, BIN 40. No charge for postage.
  near_goals:
  - List "Brass desk lamp", description "Works well, minor scratches", starting bid $25, shipping $40.
  - Auction my Brass desk lamp from 25, or 60 to take it straight away; say Works well, minor scratches. Free delivery.
  - New listing Brass desk lamp - Works well, minor scratches - start 25, no BIN. No charge for postage.
- name: '14'
  steps:
  - {action: click, target: Sell}
  - {action: type, target: 'What are you selling? (3–80 characters)', value: Brass desk lamp}
  - {action: type, target: 'Describe your item in detail (condition, features, included accessories, etc.)', value: 'Works well, minor scratches'}
  - {action: type, target: '0.00', value: '25'}
  - {action: type, target: Enter 0 for free shipping, value: '40'}
  - {action: click, target: List Item}
  goals:
  - Create a listing "Brass desk lamp", description "Works well, minor scratches", starting bid $25, shipping $40.
  - Auction my Brass desk lamp from 25 plus 40 postage, noting Works well, minor scratches.
  - 'It weighs a ton, so charge $40 delivery: list "Brass desk lamp" from $25 with the text "Works well, minor scratches".'
  - Sell Brass desk lamp; Works well, minor scratches; opening bid 25; shipping 40
  near_goals:
  - Create a listing "Brass desk lamp", description "Works well, minor scratches", starting bid $40, shipping $25.
  - Auction my Brass desk lamp from 25 with free postage, noting Works well, minor scratches.
  - Sell Brass desk lamp; Works well, minor scratches; opening bid 25; Buy It Now 40
- name: '15'
  steps:
  - {action: click, target: Sell}
  - {action: type, target: 'What are you selling? (3–80 characters)', value: Denim jacket}
  - {action: select, target: Category, value: Fashion}
  - {action: select, target: Condition, value: New}
  - {action: type, target: 'Describe your item in detail (condition, features, included accessories, etc.)', value: Size M with tags}
  - {action: select, target: Format, value: Fixed Price}
  - {action: type, target: '0.00', value: '45'}
  - {action: type, target: Enter 0 for free shipping, value: '0'}
  - {action: click, target: List Item}
  goals:
  - List "Denim jacket" in Fashion, condition New, description "Size M with tags", at a Fixed Price of $45. Shipping is free.
  - Sell my brand-new Denim jacket under clothing for a flat 45 dollars, saying Size M with tags. No charge for postage.
  - It was a gift that doesn't fit. Put up "Denim jacket" ("Size M with tags") as new, in Fashion, for $45 with no bidding. Set shipping to 0.
  - 'Fixed price 45, Fashion, New: Denim jacket - Size M with tags. Free delivery.'
  near_goals:
  - List "Denim jacket" in Fashion, condition Used, description "Size M with tags", at a Fixed Price of $45. Shipping is free.
  - Auction my brand-new Denim jacket under clothing from 45 dollars, saying Size M with tags. No charge for postage.
  - 'Fixed price 45, Sports, New: Denim jacket - Size M with tags. Free delivery.'
- name: '16'
  steps:
  - {action: click, target: Sell}
  - {action: type, target: 'What are you selling? (3–80 characters)', value: Denim jacket}
  - {action: select, target: Category, value: Fashion}
  - {action: select, target: Condition, value: New}
  - {action: type, target: 'Describe your item in detail (condition, features, included accessories, etc.)', value: Size M with tags}
  - {action: select, target: Duration, value: 3 Days}
  - {action: type, target: '0.00', value: '45'}
  - {action: type, target: Enter 0 for free shipping, value: '0'}
  - {action: click, target: List Item}
  goals:
  - List "Denim jacket" in Fashion as New, description "Size M with tags", in a 3-day auction starting at $45. No charge for postage.
  - Take bids from 45 for three days on my brand-new Denim jacket, under clothing, saying Size M with tags. Set shipping to 0.
  - 'I leave on Friday, so auction "Denim jacket" for just 3 days: Fashion, new, from $45, "Size M with tags". Free delivery.'
  - Denim jacket, Size M with tags, Fashion, New, 3 days, starting bid 45. Shipping is free.
  near_goals:
  - List "Denim jacket" in Fashion as New, description "Size M with tags", in a 7-day auction starting at $45. No charge for postage.
  - 'I leave on Friday, so auction "Denim jacket" for just 3 days: Fashion, new, from $54, "Size M with tags". Free delivery.'
  - Denim jacket, Size M with tags, Fashion, New, 3 days, fixed price 45. Shipping is free.
- name: '20'
  steps:
  - {action: click, target: My xBay}
  - {action: click, target: Messages (1)}
  - {action: click, target: Question about shipping}
  goals:
  - Open the message "Question about shipping" so it is marked read.
  - Clear the unread note from RetroGamer99 by reading it.
  - I'll answer later; just mark the shipping question as read.
  - Read my one new message.
  near_goals:
  - Delete the message "Question about shipping".
  - Clear the unread note from CameraPro by reading it.
  - I'll answer later; just mark the shipping question as unread.
- name: '21'
  steps:
  - {action: click, target: My xBay}
  - {action: click, target: Selling}
  - {action: click, target: Edit}
  - {action: type, target: Starting Bid ($), value: '650'}
  - {action: click, target: Save Changes}
  goals:
  - Change the starting bid of my Hobbit listing to $650.
  - Make bidding on my rare book open at 650.
  - A dealer says $500 is too low, so raise the first edition's starting bid to 650.
  - 'Hobbit: opening bid 650'
  near_goals:
  - Change the Buy It Now price of my Hobbit listing to $650.
  - Make bidding on my rare book open at 560.
  - 'Hobbit: opening bid 650, free shipping'
- name: '22'
  steps:
  - {action: click, target: My xBay}
  - {action: click, target: Selling}
  - {action: click, target: Edit}
  - {action: type, target: Buy It Now Price (Optional), value: '650'}
  - {action: click, target: Save Changes}
  goals:
  - Set a Buy It Now price of $650 on my Hobbit listing.
  - Let people take my rare book straight away for 650.
  - No bids so far. Add a 650 Buy It Now to The Hobbit, leaving the starting bid alone.
  - first edition book, BIN 650
  near_goals:
  - Set a starting bid of $650 on my Hobbit listing.
  - Let people take my rare book straight away for 750.
  - first edition book, shipping 650
- name: '23'
  steps:
  - {action: click, target: My xBay}
  - {action: click, target: Selling}
  - {action: click, target: Edit}
  - {action: type, target: Shipping Cost ($), value: '0'}
  - {action: click, target: Save Changes}
  goals:
  - Set the shipping cost of my Hobbit listing to 0.
  - Offer free postage on the rare book I'm selling.
  - The $15 may be putting bidders off - make The Hobbit ship for free.
  - 'Hobbit listing: shipping $0'
  near_goals:
  - Set the shipping cost of my Hobbit listing to 10.
  - The $15 may be putting bidders off - make The Hobbit ship for free and start at $450.
  - 'Hobbit listing: Buy It Now $0'
- name: '24'
  steps:
  - {action: click, target: My xBay}
  - {action: click, target: Selling}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: The Hobbit 1937 hardcover}
  - {action: click, target: Save Changes}
  goals:
  - Change the title of my Hobbit listing to "The Hobbit 1937 hardcover".
  - Rename the rare book I'm selling to The Hobbit 1937 hardcover.
  - Collectors search by year, so retitle my book listing "The Hobbit 1937 hardcover".
  - 'New headline for my first edition: The Hobbit 1937 hardcover'
  near_goals:
  - Change the description of my Hobbit listing to "The Hobbit 1937 hardcover".
  - Rename the rare book I'm selling to The Hobbit 1951 hardcover.
  - Collectors search by year, so create a book listing "The Hobbit 1937 hardcover".
- name: '25'
  steps:
  - {action: click, target: My xBay}
  - {action: click, target: Selling}
  - {action: click, target: Edit}
  - {action: type, target: Description, value: The Hobbit 1937 hardcover}
  - {action: click, target: Save Changes}
  goals:
  - Replace the description of my Hobbit listing with "The Hobbit 1937 hardcover".
  - The blurb for the rare book I'm selling should just say The Hobbit 1937 hardcover.
  - It's too wordy. Cut my book's description to "The Hobbit 1937 hardcover", keeping the title.
  - 'My first edition, description: The Hobbit 1937 hardcover'
  near_goals:
  - Replace the title of my Hobbit listing with "The Hobbit 1937 hardcover".
  - It's too wordy. Cut my book's description to "The Hobbit 1937 paperback", keeping the title.
  - 'My first edition, title and description: The Hobbit 1937 hardcover'
- name: '26'
  steps:
  - {action: click, target: My xBay}
  - {action: click, target: Selling}
  - {action: click, target: Edit}
  - {action: select, target: Category, value: Collectibles}
  - {action: click, target: Save Changes}
  goals:
  - Change the category of my Hobbit listing to Collectibles.
  - File the rare book I'm selling under collectibles instead.
  - Ordinary readers won't pay $500, so move The Hobbit from Books to Collectibles.
  - 'Hobbit: Collectibles, still Used'
  near_goals:
  - Change the category of my Hobbit listing to Other.
  - Ordinary readers won't pay $500, so move The Hobbit from Collectibles to Books.
  - 'Hobbit: Collectibles, now Refurbished'
- name: '27'
  steps:
  - {action: click, target: My xBay}
  - {action: click, target: Selling}
  - {action: click, target: End Listing}
  - {action: click, target: End Listing}
  goals:
  - End my listing for the Rare First Edition Book - The Hobbit.
  - Take my rare book off the market.
  - I've decided to keep The Hobbit, so stop the auction.
  - Please pull the Hobbit listing.
  near_goals:
  - Relist my Rare First Edition Book - The Hobbit.
  - Take the rare book off my watchlist.
  - I've decided to keep The Hobbit, so extend the auction.
- name: '28'
  steps:
  - {action: click, target: My xBay}
  - {action: click, target: Messages (1)}
  - {action: click, target: Question about shipping}
  - {action: type, target: Type your reply..., value: 'Yes, I ship worldwide'}
  - {action: click, target: Send Reply}
  goals:
  - Reply to "Question about shipping" with "Yes, I ship worldwide".
  - 'Get back to the buyer who asked about sending abroad: Yes, I ship worldwide.'
  - RetroGamer99 has been waiting a while - answer their message with "Yes, I ship worldwide".
  - 'Answer my unread message: Yes, I ship worldwide'
  near_goals:
  - Reply to "Question about shipping" with "No, I ship domestically".
  - CameraPro has been waiting a while - answer their message with "Yes, I ship worldwide".
  - 'Add to my Hobbit description: Yes, I ship worldwide'
