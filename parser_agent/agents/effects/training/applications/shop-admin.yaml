about: the merchant's back office of an American online store for coffee and brewing gear
screens:
- way: Store > Storefront
  visits: Open the storefront settings // Pull up the options for how the store looks to shoppers
  switches:
  - label: Maintenance mode
    note: Visitors see a closed sign
    key: storefront.is_open
    inverted: yes
    on: Turn on maintenance mode // Close the site to visitors while I fix things // Hang the closed sign on the store
    off: Exit maintenance mode // We're done tinkering, so reopen the site // Let shoppers back in
  - label: Product reviews
    key: storefront.reviews_enabled
    on: Enable product reviews // Let customers rate what we sell // I want star ratings on our listings
    off: Disable product reviews // Shut down customer ratings completely // Nobody should be able to review anything
  - label: Verified buyers only
    note: Only people who purchased may review
    key: storefront.reviews_verified_only
    on: Limit reviews to verified buyers only // We're getting fake ratings, so require a purchase first // People who never bought an item shouldn't get to review it
    off: Turn off verified buyers only // Drop the purchase requirement for reviewers // Let non-buyers leave ratings too
  - label: Hide sold-out items
    key: storefront.show_oos
    inverted: yes
    on: Hide sold-out items // Shoppers shouldn't see stuff we've run out of // Keep anything with zero stock off the site
    off: Stop hiding sold-out items // Show products even when there are none left // Out-of-stock goods should stay visible
  choices:
  - label: Default sort
    key: storefront.sort_order
    options:
      Best selling: best selling // popularity
      Newest: newest // most recently added
      Price, low to high: price, low to high // ascending price
      A to Z: A to Z // alphabetical order
    goals: Set the default sort to <value> // Arrange the catalog for shoppers by <value> // Collections should open ordered by <value>
    implied:
      Price, low to high: Show shoppers the cheapest things first
  - label: Products per page
    key: storefront.page_size
    options:
      "12": 12 // a dozen
      "24": 24 // two dozen
      "48": 48 // forty-eight
    goals: Set products per page to <value> // Fit <value> items on each catalog page // Shoppers should see <value> listings before they click next
  fields:
  - label: Announcement bar
    key: storefront.banner_text
    values: Fresh harvest just landed // Closed July 4th // Order by Friday for the holidays // Now roasting in Tulsa
    goals: Set the announcement bar to <value> // Run <value> across the top of the site // The store's banner should say <value>
  buttons:
  - label: Purge cache
    saves: storefront.cache_purged=now
    says: Cache purged
    goals: Purge the cache // Shoppers are seeing stale pages, so flush them // Clear out the cached copy of the site
- way: Store > Payments & tax
  visits: Go to payments and tax // Where do I set up how we charge people
  switches:
  - label: Guest checkout
    key: payments.allow_guest
    on: Allow guest checkout // Let folks buy without signing up // Quit forcing an account on buyers
    off: Turn off guest checkout // Everyone has to log in before paying // No more purchases without an account
  - label: Prices include tax
    key: tax.inclusive
    on: Make prices include tax // Bake sales tax into the sticker price // Switch to tax-inclusive pricing
    off: Prices should not include tax // Add sales tax on top at checkout // Go back to pre-tax pricing
  - label: Charge tax
    note: Default for new products
    key: tax.default_taxable
    on: Charge tax on new products by default // Anything we add from now on should start out taxable // Make taxable the default
    off: Don't charge tax on new products by default // Future listings should start out tax-exempt // Make tax-free the default
  choices:
  - label: Capture payment
    key: payments.capture_mode
    options:
      At checkout: at checkout // the moment they order
      On fulfillment: on fulfillment // when we ship
      Manually: manually // by hand
    goals: Capture payment <value> // Charge customers' cards <value> // We should collect the money <value>
  - label: Payout schedule
    key: payments.payout_interval
    options:
      Daily: daily // every day
      Weekly: weekly // once a week
      Monthly: monthly // once a month
    goals: Set the payout schedule to <value> // Deposit our earnings <value> // I want the bank transfer to come <value>
    implied:
      Daily: Pay us out as often as possible
  fields:
  - label: Statement descriptor
    key: payments.descriptor
    values: EMBERHILL COFFEE // EH ROASTERS // EMBERHILL WEB // EHC TULSA
    goals: Change the statement descriptor to <value> // Our charges should read <value> on card bills // Buyers don't recognize us on their bank statement, so use <value>
  - label: Minimum order ($)
    key: payments.min_total
    values: 10 // 15 // 25 // 7.50
    goals: Set the minimum order to <value> // Don't accept carts under <value> dollars // People need to spend at least <value> to check out
- way: Catalog > Products
  visits: Open the product list // Show me everything we sell
  list: products
  columns: Product | SKU | Price | Inventory
  rows:
    Sunrise Blend 12 oz | SB-12 | $16.00 | 84: the 12 oz Sunrise Blend // the small bag of Sunrise Blend
    Sunrise Blend 5 lb | SB-80 | $78.00 | 11: the five-pound Sunrise Blend // SKU SB-80
    Midnight Decaf 12 oz | MD-12 | $17.00 | 37: Midnight Decaf // the decaf
    Ceramic dripper | GR-01 | $28.00 | 52: the ceramic dripper // SKU GR-01
    Ceramic mug | GR-07 | $14.00 | 6: the ceramic mug // our coffee cup
    Burr grinder | GR-15 | $119.00 | 9: the burr grinder // the grinder
  asks:
    Price: What do we charge for <row> // Look up the price of <row>
    Inventory: How many units of <row> are left // What's the inventory on <row>
  buttons:
  - label: Publish
    saves: status=active
    says: Product is live
    goals: Publish <row> // Put <row> up for sale // Take <row> live // <row> is ready, so launch it
  - label: Archive
    saves: status=archived
    goals: Archive <row> // Retire <row> but keep its history // Shelve <row> without deleting it // Move <row> to the archive
  - label: ⧉
    hint: copy icon duplicate
    saves: copied
    goals: Duplicate <row> // Clone <row> // I need a second listing just like <row> // Make a copy of <row>
  - label: Delete
    confirm: Delete this product? This can't be undone. > Delete product
    saves: removed
    goals: Delete <row> // Wipe <row> from the catalog for good // <row> should never have existed, so erase it // Permanently remove <row>
  switches:
  - label: Featured
    key: is_featured
    on: Mark <row> as featured // Spotlight <row> on the home page // Give <row> a featured slot
    off: Unfeature <row> // <row> has had enough time in the spotlight // Pull <row> from the featured picks
  - label: Charge tax
    key: taxable
    on: Charge tax on <row> // Make <row> taxable // Sales tax should apply to <row>
    off: Don't charge tax on <row> // <row> is tax-exempt // Sell <row> free of sales tax
  choices:
  - label: Collection
    key: collection_id
    options:
      Gift ideas: Gift ideas // the gifts section
      Clearance: Clearance // the closeout section
      New arrivals: New arrivals // the just-in section
    goals: Set the collection of <row> to <value> // File <row> under <value> // <row> belongs in <value>
  fields:
  - label: Title
    key: title
    values: Roaster's Pick // Porch Morning Special // The Daily Ritual // Founders Edition
    goals: Change the title of <row> to <value> // Rename <row> to <value> // <row> is going to be called <value>
  forms:
  - open: Add product
    submit: Save product
    says: Product created
    fields:
      Name: Cold brew kit // Gooseneck kettle // Paper filters // Harvest Espresso
      Price: 34.00 // 62.50 // 8.99 // 21.00
      SKU: GR-22 // GR-31 // FL-100 // HE-12
    choices:
      Vendor: In-house // Tinwood Goods // Alder Supply
    goals: Add a product named <Name> // Start selling <Name> at <Price> // New item with SKU <SKU>, called <Name>, from <Vendor> // For <Price>, list <Name> under the code <SKU> // We now carry <Name> by <Vendor>, so add it
- way: Marketing > Discounts
  visits: Go to discounts // Let me see our promo codes
  list: discounts
  columns: Code | Offer | Uses | Ends
  rows:
    WELCOME10 | 10% off first order | 412 | Dec 31: WELCOME10 // the first-order discount
    WELCOMEBACK | 15% off for lapsed buyers | 58 | Oct 1: WELCOMEBACK // the coupon for lapsed buyers
    SHIPFREE | Free shipping | 930 | Aug 15: SHIPFREE // the free shipping promo
    FALL20 | 20% off beans | 77 | Nov 30: FALL20 // the fall deal on beans
    FALLGEAR | $5 off gear | 23 | Nov 15: FALLGEAR // the five-dollar gear coupon
  asks:
    Uses: How many times has <row> been redeemed // Give me the use count for <row>
    Ends: When does <row> expire // What's the last day for <row>
  buttons:
  - label: End now
    confirm: End this discount immediately? > End discount
    saves: state=expired
    goals: End <row> now // Expire <row> right away // <row> leaked online, so cut it off today // Stop honoring <row>
  - label: Extend 30 days
    saves: extended_days=30
    says: Discount extended
    goals: Extend <row> by 30 days // Give <row> another month // Push back the expiration of <row> // Let <row> run longer
  - label: Reset count
    saves: use_count=0
    goals: Reset the count on <row> // Zero out the redemptions of <row> // Start the tally for <row> over // Clear the usage number for <row>
  - label: 🗑
    hint: trash icon delete
    saves: removed
    goals: Delete <row> // Trash <row> // I don't want <row> in the list at all // Erase <row>
  switches:
  - label: Stackable
    key: combines
    on: Make <row> stackable // Let <row> combine with other offers // Shoppers can use <row> on top of another code
    off: Make <row> non-stackable // No more combining <row> with other deals // <row> has to be used on its own
  choices:
  - label: Eligible
    key: audience
    options:
      Everyone: everyone // all shoppers
      Subscribers: subscribers // people with a subscription
      Wholesale: wholesale accounts // trade buyers
    goals: Make <value> eligible for <row> // Offer <row> to <value> // <row> is meant for <value>
  fields:
  - label: Usage cap
    key: max_uses
    values: 1000 // 1500 // 2500 // 5000
    goals: Set the usage cap of <row> to <value> // Allow <row> at most <value> redemptions // <row> should max out at <value> uses
  forms:
  - open: Create discount
    submit: Create
    fields:
      Code: BREW15 // THANKYOU // CAMPUS // JAVAJUNE
      Percent off: 5 // 12 // 15 // 30
      End date: Jan 31 // Mar 15 // Jun 30 // Sep 5
    goals: Create the discount <Code> // Set up <Percent off> percent off with code <Code> // I need a coupon <Code> that's good through <End date> // Until <End date>, have a new code <Code> take <Percent off> percent off
