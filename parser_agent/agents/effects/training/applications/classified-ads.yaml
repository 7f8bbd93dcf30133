about: local classified adverts for buying and selling second-hand things
screens:
- way: Account > Seller profile
  visits: Open my seller profile // Let's have a look at what buyers can see about me
  switches:
  - label: Hide my phone number
    key: seller.phone_public
    inverted: yes
    on: Hide my phone number // I'm getting nuisance calls, so keep my number private // Strangers shouldn't see how to ring me
    off: Stop hiding my phone number // Display my number so people can ring // Buyers are welcome to see my telephone details
  - label: Exact location
    note: Show your street rather than your area
    key: seller.precise_geo
    on: Show my exact location // Put my street on the map // Let people see precisely where I am
    off: Turn off exact location // Only give my rough area // I don't fancy the world knowing my street
  - label: Away
    note: Tells buyers you are not around
    key: seller.is_away
    on: Set me as away // I'm off on holiday, so let buyers know // Show that I'm not around for a bit
    off: Switch off away // I'm back from my hols // Stop telling buyers I'm not around
  - label: Auto-renew
    note: Applies to ads you post from now on
    key: seller.renew_default
    on: Auto-renew new ads by default // Future adverts should relist themselves // Whatever I post next, keep it from lapsing automatically
    off: Don't auto-renew new ads by default // Let future adverts simply run out // New listings shouldn't repost on their own
  choices:
  - label: Selling as
    key: seller.kind
    options:
      Private: a private seller // an individual
      Trade: a trade seller // a business
      Charity: a charity // a non-profit
    goals: Say I'm selling as <value> // Register me as <value> // Buyers ought to know I'm <value>
  - label: Ad duration
    key: seller.run_days
    options:
      7 days: 7 days // a week
      14 days: 14 days // a fortnight
      30 days: 30 days // a month
    goals: Set the ad duration to <value> // My adverts should stay up for <value> // Run each listing for <value>
    implied:
      30 days: Keep my adverts up for the longest time allowed
  fields:
  - label: Display name
    key: seller.handle
    values: ShedClearer // Maggie in Leeds // vinyl_ron // Two Wheels Tariq
    goals: Change my display name to <value> // I want to go by <value> // Buyers should know me as <value>
  buttons:
  - label: Request ID badge
    saves: seller.verification=requested
    says: We'll be in touch shortly
    goals: Request an ID badge // Get me verified so people trust me // Apply for the identity tick
- way: Account > Browsing
  visits: Go to the browsing options // Where can I alter how searches work
  switches:
  - label: Photos only
    key: browse.with_photo
    on: Turn on photos only // Leave out adverts with no picture // If I can't see it I won't buy it, so show only ads with images
    off: Turn off photos only // Include adverts that lack a picture // I don't mind results without images
  - label: Exclude traders
    key: browse.show_trade
    inverted: yes
    on: Exclude traders // I'm sick of dealers in my results // Only show me things from private people
    off: Stop excluding traders // Dealers can appear in my results again // Include business sellers when I search
  - label: Keep search history
    key: browse.history_on
    on: Keep my search history // Remember what I've looked for // Start saving my past searches
    off: Don't keep search history // Stop recording what I look for // My searches shouldn't be remembered from here on
  choices:
  - label: Radius
    key: browse.radius_mi
    options:
      3 miles: 3 miles // three miles
      10 miles: 10 miles // ten miles
      30 miles: 30 miles // thirty miles
      100 miles: 100 miles // a hundred miles
    goals: Set the radius to <value> // Look for things within <value> // I'll travel up to <value> for a bargain
    implied:
      3 miles: I've no car, so search the smallest area you can
  - label: Results view
    key: browse.layout
    options:
      List: a list // rows
      Gallery: a gallery // picture tiles
      Map: a map // pins on a map
    goals: Change the results view to <value> // Lay out what I find as <value> // I prefer browsing adverts as <value>
  fields:
  - label: Postcode
    key: browse.postcode
    values: LS6 2QT // BS3 4ND // G12 8RZ // NR2 1AH
    goals: Change my postcode to <value> // Centre my searches on <value> // We've moved, so look around <value>
  - label: Blocked words
    key: browse.stop_words
    values: spares or repair // replica // job lot // wanted
    goals: Set blocked words to <value> // Filter out anything that says <value> // I never want to see ads mentioning <value>
- way: My ads
  visits: Open my ads // Show me everything I've got for sale
  list: ads
  columns: Title | Price | Views | Expires
  rows:
    Oak dining table | £120 | 214 | 18 May: the oak dining table // my dining table advert
    Oak coffee table | £45 | 96 | 22 May: the coffee table // the £45 oak table
    Child's bike 16 inch | £30 | 158 | 9 May: the child's bike // the kiddie bicycle
    Road bike 56 cm | £340 | 402 | 27 May: the road bike // my 56 cm racer
    Double buggy | £85 | 61 | 30 May: the double buggy // the twin pushchair
  asks:
    Views: How many views has <row> had // How many people have looked at <row>
    Expires: When does the listing for <row> expire // What day does <row> drop off the site
  buttons:
  - label: Mark sold
    saves: state=sold
    says: Nice one, marked as sold
    goals: Mark <row> sold // Somebody's bought <row> // <row> has been paid for and collected, so show that // Record the sale of <row>
  - label: Bump
    confirm: Bump this ad for £1.49? > Pay and bump
    saves: bumped_at=now
    goals: Bump <row> // Push <row> back to the top of the results // <row> has sunk down the page, so lift it // Give <row> a boost
  - label: Pause
    saves: state=paused
    goals: Pause <row> // Hide <row> for a few days // Take <row> offline for the time being // Suspend <row> without losing it
  - label: Delete
    confirm: Delete this ad and its messages? > Delete
    saves: removed
    goals: Delete <row> // Bin the listing for <row> // Take <row> down for good // I'm keeping <row>, so remove it permanently
  switches:
  - label: ONO
    note: Or nearest offer
    key: negotiable
    on: Put ONO on <row> // I'm open to offers on <row> // Let people haggle over <row>
    off: Take ONO off <row> // The price of <row> is firm // No haggling on <row>
  - label: Auto-renew
    key: auto_renew
    on: Auto-renew <row> // Relist <row> whenever it runs out // Don't let <row> lapse
    off: Stop auto-renewing <row> // Let <row> run out naturally // <row> shouldn't repost itself
  choices:
  - label: Condition
    key: condition
    options:
      As new: as new // mint
      Good: good // lightly used
      Well used: well used // a bit battered
    goals: Set the condition of <row> to <value> // Describe the state of <row> as <value> // To be honest, <row> is <value>
  fields:
  - label: Asking price
    key: price_gbp
    values: 25 // 60 // 99 // 275
    goals: Change the asking price of <row> to <value> // I want <value> quid for <row> // Reprice <row> at <value>
  forms:
  - open: Post an ad
    submit: Post it
    says: Your ad is live
    fields:
      Title: Petrol lawnmower // Box of jazz records // Chest freezer // Acoustic guitar
      Price: 20 // 55 // 70 // 150
      Details: Collection only // Barely used // From a smoke-free home // A few scratches
    choices:
      Handover: Buyer collects // Local drop-off // Post
    goals: Post an ad for <Title> // I'm flogging <Title> for <Price> // Advertise <Title> with the details <Details> // At <Price> pounds, list <Title>, handover <Handover> // Put <Title> up for sale at <Price> and mention <Details>
- way: Inbox > Offers
  visits: Go to my offers // Let me see who's been bidding on my stuff
  list: offers
  columns: From | Item | Amount | Received
  rows:
    Gareth P | Road bike | £300 | Today: Gareth's offer on the road bike // Gareth's bid for the bicycle
    Gareth P | Coffee table | £35 | Monday: Gareth's offer on the coffee table // Monday's bid from Gareth
    Shazia K | Road bike | £320 | Yesterday: Shazia's offer // the bid from Shazia K
    Old Tom | Dining table | £80 | Sunday: Old Tom's offer // the bid on the dining table
    Niamh D | Double buggy | £75 | Saturday: Niamh's offer // the offer for the buggy
  asks:
    Amount: How much is <row> // What figure was named in <row>
    Received: When did <row> come in // Which day did I get <row>
  buttons:
  - label: Accept
    saves: outcome=accepted
    says: Offer accepted
    goals: Accept <row> // Say yes to <row> // <row> will do nicely, take it // Shake hands on <row>
  - label: Decline
    saves: outcome=declined
    goals: Decline <row> // Turn down <row> // <row> is far too low, so it's a no // Knock back <row>
  - label: ⚑
    hint: flag icon report scam
    confirm: Report this offer to our safety team? > Report
    saves: reported=true
    goals: Report <row> // <row> smells like a scam, so tell the moderators // Flag <row> as dodgy // Get the safety team to look at <row>
  - label: Archive
    saves: folder=archive
    goals: Archive <row> // File <row> away without answering // Tidy <row> out of my inbox but keep it // Put <row> with the old conversations
  switches:
  - label: Mute
    key: notify
    inverted: yes
    on: Mute <row> // No more pings about <row> // Keep the thread for <row> quiet
    off: Unmute <row> // Notify me about <row> again // I want alerts back for <row>
  choices:
  - label: Payment
    key: pay_method
    options:
      Cash: cash // notes in hand
      Bank transfer: bank transfer // a direct bank payment
      Card: card // debit card
    goals: Set payment for <row> to <value> // Ask for <value> on <row> // <row> is to be settled by <value>
  fields:
  - label: Private note
    key: my_note
    values: Seems genuine // Messed me about before // Has a van // Second in the queue
    goals: Add the private note <value> to <row> // Jot <value> against <row>, just for me // Remind me of <value> beside <row>
  forms:
  - open: Counter
    submit: Send counter-offer
    says: Counter-offer sent
    fields:
      My price: 40 // 82 // 105 // 330
      Message: Meet me halfway // That's my lowest // Yours if you collect today // I have others interested
    goals: Counter <row> with <My price> // Go back on <row> asking <My price> and saying <Message> // Answer <row> with a counter-offer of <My price> pounds // With the message <Message>, propose <My price> in response to <row>
