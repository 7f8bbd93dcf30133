about: domain names and DNS records for a small business at a registrar
screens:
- way: My account > Renewals
  visits: Open my renewal settings // Could you show me how renewals are handled // Pop over to the renewals page
  switches:
  - label: Auto-renew new domains
    key: renewals.autoByDefault
    on: Auto-renew new domains // Anything I register from now on should renew by itself // Make automatic renewal the norm for future purchases
    off: Don't auto-renew new domains // I'd rather renew future purchases by hand // Names I buy from here on shouldn't roll over automatically
  - label: Expiry reminders
    key: renewals.remind
    on: Turn on expiry reminders // I nearly lost a name last year, so warn me before they run out // Do tell me when a domain's about to lapse
    off: Turn off expiry reminders // Stop pestering me about names running out // I needn't be warned before a domain lapses
  - label: Use account credit first
    key: renewals.cardFirst
    inverted: yes
    on: Use my account credit first // Spend my balance before you touch my card // Pay renewals out of what I've topped up where possible
    off: Don't use account credit first // Charge my card and leave the balance alone // I'm saving my credit, so stop dipping into it
  - label: No promotional emails
    key: account.marketingOk
    inverted: yes
    on: Tick no promotional emails // Please stop sending me special offers // Unsubscribe me from your marketing
    off: Allow promotional emails // I'd quite like to hear about your sales // Sign me back up for offers
  choices:
  - label: Default term
    key: renewals.termYears
    options:
      1 year: 1 year // twelve months
      2 years: 2 years // a couple of years
      5 years: 5 years // half a decade
      10 years: 10 years // a decade
    goals: Set the default term to <value> // Renewals should normally be for <value> // Whenever a name comes up, extend it by <value>
    implied:
      10 years: Make the standard renewal as long as it can be
  - label: Pay with
    key: renewals.method
    options:
      Business card: the business card // the company card
      Personal card: the personal card // my own card
      Direct debit: direct debit // my bank account
    goals: Pay with <value> // Take renewal fees from <value> // I'd like future charges to go on <value>
  fields:
  - label: VAT number
    key: account.vatId
    values: GB123456789 // GB987650021 // IE1234567T // GB555010203
    goals: Change the VAT number to <value> // Our tax registration is <value>, please put it on file // Invoices should show <value> for VAT
- way: My account > Registrant details
  visits: Go to the registrant details // Let me see who's listed as owning my names // Open the owner contact page
  switches:
  - label: Hide details from WHOIS
    key: registrant.published
    inverted: yes
    on: Hide my details from WHOIS // I don't want strangers looking up my home address // Keep my name out of the public register
    off: Stop hiding my details from WHOIS // Publish who owns my domains // I'm happy to appear in the public register
  - label: Forward enquiries
    note: Pass on messages sent through the public contact form
    key: registrant.relayMail
    on: Forward enquiries to me // If somebody writes to the domain owner, pass it on // I'd like to get messages from would-be buyers
    off: Stop forwarding enquiries // The contact form brings only spam, so don't pass it on // I no longer want messages addressed to the domain owner
  - label: Same contact for technical matters
    key: registrant.isTechContact
    on: Use the same contact for technical matters // List me as the tech contact as well // Technical questions can come to the owner too
    off: Don't use the same contact for technical matters // I shouldn't be down as the tech contact // Keep the technical contact separate from the owner
  choices:
  - label: Registrant type
    key: registrant.entity
    options:
      Individual: an individual // a private person
      Sole trader: a sole trader // self-employed
      Limited company: a limited company // an incorporated business
      Charity: a charity // a not-for-profit
    goals: Change the registrant type to <value> // Put the owner down as <value> // Legally speaking I count as <value> now, so update that
  - label: Country
    key: registrant.countryCode
    options:
      United Kingdom: the United Kingdom // Britain
      Ireland: Ireland // the Irish Republic
      New Zealand: New Zealand // NZ
    goals: Set the country to <value> // We've moved to <value> // Show the owner as based in <value>
  fields:
  - label: Organisation
    key: registrant.org
    values: Thistle Bakes Ltd // M. Garrow Catering // The Crumb Collective // Garrow and Daughters
    goals: Change the organisation to <value> // We trade as <value> these days // The owning business should read <value>
  - label: Postal address
    key: registrant.street
    values: 14 Quarry Lane // Unit 3, Mill Yard // 82 Harbour Road // 5 Tanners Close
    goals: Update the postal address to <value> // Send any letters to <value> // Our premises are now at <value>
  buttons:
  - label: Resend verification
    saves: registrant.verifySent=now
    says: Check your inbox
    goals: Resend the verification // The confirm-your-details email never came, so send another // Let me have a fresh link to verify the owner
- way: Domains
  visits: Open my domains // Show me all the names I own // Bring up my web addresses
  list: domains
  columns: Domain | Expires | Renewal price
  rows:
    thistlebakes.example | 3 March | £11.50: thistlebakes.example // the unhyphenated thistlebakes name
    thistle-bakes.example | 19 March | £12.00: thistle-bakes.example // the name with the hyphen
    thistleweddings.example | 8 August | £14.00: thistleweddings.example // the weddings domain
    moiragarrow.example | 27 November | £9.25: moiragarrow.example // the Moira Garrow domain
    sourdoughschool.example | 1 June | £32.00: sourdoughschool.example // the sourdough one
  asks:
    Expires: When does <row> expire // How long have I got <row> until
    Renewal price: What's the renewal price of <row> // How much will it cost me to keep <row>
  buttons:
  - label: Renew now
    confirm: Your usual payment method will be charged. > Pay and renew
    saves: renewed=true
    says: Renewed, thank you
    goals: Renew <row> now // Pay for another term of <row> today // Extend <row> straight away // Don't wait for the due date, top up <row> this minute
  - label: Get transfer code
    saves: authCode=sent
    says: Code emailed to you
    goals: Get the transfer code for <row> // I'm moving <row> elsewhere and need the authorisation key // Send me the auth code for <row> // My new registrar wants a code for <row>
  - label: Park
    saves: hosting=parked
    goals: Park <row> // Put a holding page on <row> // Show a coming-soon placeholder at <row> // There's no site for <row> yet, so park it
  - label: Release
    confirm: Anyone will be able to register this name. > Give it up
    saves: removed
    goals: Release <row> // Give up <row> right now // Cancel my registration of <row> immediately // Delete <row> from my account
  switches:
  - label: Auto-renew
    key: autoRenew
    on: Switch on auto-renew for <row> // Have <row> roll over by itself each time // I never want to renew <row> by hand again
    off: Switch off auto-renew for <row> // Let <row> lapse when its time is up // Don't charge me automatically for <row>
  - label: Transfer lock
    key: transferable
    inverted: yes
    on: Put the transfer lock on <row> // Nobody should be able to move <row> to another registrar // Guard <row> against being transferred away
    off: Take the transfer lock off <row> // Unlock <row> // Make it possible for <row> to leave this registrar
  choices:
  - label: Nameservers
    key: nsSet
    options:
      Standard: standard // ordinary
      Premium: premium // paid-for
      External: external // third-party
    goals: Set the nameservers of <row> to <value> // Put <row> on <value> DNS // I'd like <value> name servers answering for <row>
  fields:
  - label: Redirect to
    key: forwardUrl
    values: shop.crumbs.example // www.garrow.example // market.example/thistle // blog.crumbs.example
    goals: Redirect <row> to <value> // Visitors to <row> should end up at <value> // Make <value> the forwarding address for <row>
  forms:
  - open: Register a domain
    submit: Buy
    says: It's yours
    fields:
      Domain: thistlecakes.example // bestbuns.example // garrowkitchen.example // oatcakeclub.example
      Voucher: SPRING20 // WELCOME5 // LOYAL10 // HALFOFF
    choices:
      Term: 1 year // 2 years // 5 years
    goals: Register <Domain> // Snap up <Domain> for <Term> // I've a voucher, <Voucher>, so use it to buy <Domain> // Get me <Term> of <Domain> with the code <Voucher>
- way: Domains > DNS records
  visits: Open the DNS records // Take me to the zone editor // I want to see where my names point
  list: dnsRecords
  columns: Host | Type | Value | TTL
  rows:
    www | A | 192.0.2.10 | 1 hour: the www A record // the IPv4 entry for www
    www | AAAA | 2001:db8::10 | 1 hour: the www AAAA record // the IPv6 entry for www
    shop | CNAME | stores.tills.example | 5 minutes: the shop record // the CNAME
    mail | MX | mx.post.example | 1 day: the MX record // the mail server entry
    _verify | TXT | site-check=8841 | 1 day: the TXT record // the verification entry
  asks:
    Value: What's the value of <row> // What is <row> set to
    TTL: What TTL has <row> got // How long is <row> cached for
  buttons:
  - label: ✕
    hint: remove delete record
    confirm: Delete this record? > Yes, delete
    saves: removed
    goals: Delete <row> // Strike <row> from the zone for good // I shan't need <row> again, so bin it // Remove <row>
  - label: Copy
    saves: copied
    goals: Copy <row> // Add a duplicate of <row> // Make another entry the same as <row> // Double up <row>
  - label: Revert
    saves: version=previous
    says: Previous value restored
    goals: Revert <row> // Undo my last edit to <row> // Put <row> back how it was // I've made a mess of <row>, so roll it back
  - label: Check propagation
    saves: propagationCheck=started
    goals: Check propagation of <row> // See whether <row> has spread round the world yet // Test if resolvers have picked up <row> // Find out whether <row> has gone live everywhere
  switches:
  - label: Active
    key: disabled
    inverted: yes
    on: Make <row> active // Start serving <row> again // Bring <row> back into use
    off: Deactivate <row> // Stop serving <row> but don't delete it // Suspend <row> for the time being
  choices:
  - label: TTL
    key: ttlSeconds
    options:
      5 minutes: 5 minutes // 300 seconds
      1 hour: an hour // 3600 seconds
      1 day: a day // 24 hours
    goals: Set the TTL of <row> to <value> // Let <row> be cached for <value> // Resolvers should remember <row> for <value>
    implied:
      5 minutes: Give <row> the shortest cache time you can
  fields:
  - label: Memo
    key: memo
    values: set up by Callum // old host // do not touch // for the till system
    goals: Set the memo on <row> to <value> // Scribble <value> beside <row> // Leave myself the reminder <value> on <row>
  forms:
  - open: Add subdomain
    submit: Save record
    says: Record added
    fields:
      Host: blog // orders // classes // staff
      Points to: 192.0.2.44 // 198.51.100.7 // 203.0.113.25 // 198.51.100.90
    choices:
      TTL: 5 minutes // 1 hour // 1 day
    goals: Add a subdomain <Host> that points to <Points to> // I need a new record sending <Host> to <Points to>, cached for <TTL> // Our server at <Points to> wants a new subdomain, <Host> // With a TTL of <TTL>, create an entry for <Host>
