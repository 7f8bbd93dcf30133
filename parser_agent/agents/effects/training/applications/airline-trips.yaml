about: an airline's customer account, with booked flights and saved travellers
screens:
- way: My account > Flight alerts
  visits: Open my flight alert settings // Take me to where I choose what the airline tells me about // I'd like to look over my alert options
  switches:
  - label: All flight alerts
    note: Nothing below is sent while this is off
    key: alerts.enabled
    on: Turn on all flight alerts // Switch the alert service as a whole back on // I hear nothing at all about my flights, so activate the main alerts switch
    off: Turn off all flight alerts // Stop every kind of flight notification // I'd rather not be alerted about anything whatsoever
  - label: Gate changes
    key: alerts.gateChange
    on: Enable gate change alerts // Tell me when my flight moves to another gate // I once sat at the wrong gate for an hour, so warn me if it changes
    off: Disable alerts for gate changes // Don't tell me about new gates // I can read the gate off the airport screens, so drop those messages
  - label: Delays
    key: alerts.delay
    on: Switch on delay alerts // Let me know if a departure is running late // I want a warning whenever my plane is behind schedule
    off: Switch off delay alerts // Stop messaging me about late departures // No more notices that a plane is behind schedule, please
  - label: Opt out of fare offers
    key: marketing.fareOffers
    inverted: yes
    on: Opt me out of fare offers // Stop sending me seat sales // I'm tired of adverts for cheap tickets
    off: Untick the fare offers opt-out // Start sending me ticket deals again // I'd like to hear when flights go on sale
  choices:
  - label: Deliver by
    key: alerts.channel
    options:
      SMS: SMS // text message
      Email: email // e-mail
      Push: push // app notification
    goals: Deliver my alerts by <value> // I'd prefer to get flight news via <value> // Use <value> when you need to warn me of something
  - label: Check-in reminder
    key: alerts.checkInLeadHrs
    options:
      4 hours before: 4 hours // four hours
      12 hours before: 12 hours // half a day
      24 hours before: 24 hours // a full day
      48 hours before: 48 hours // two days
    goals: Set the check-in reminder to <value> before // Nudge me to check in <value> ahead of take-off // With <value> to go, remind me about checking in
    implied:
      4 hours before: Leave the check-in reminder as late as you can
  fields:
  - label: Mobile for alerts
    key: alerts.msisdn
    values: 07700 900412 // 07700 900865 // +44 7700 900133 // 202-555-0174
    goals: Change the mobile for alerts to <value> // Flight texts should go to <value> // I have a new phone, so reach me on <value>
  buttons:
  - label: Send sample alert
    saves: alerts.sampleSentAt=now
    says: A sample is on its way
    goals: Send me a sample alert // Check that notifications actually reach me // Let me have a trial flight message
- way: My account > Travel preferences
  visits: Go to travel preferences // Show the defaults used for my new bookings
  switches:
  - label: Auto check-in
    note: Applies to future bookings
    key: prefs.autoCheckIn
    on: Turn on auto check-in // In future, check me in without my asking // I always forget to check in, so do it for me from now on
    off: Turn off auto check-in // Stop checking me in automatically // From now on I'll do my own checking in
  - label: Add travel insurance by default
    key: prefs.insuranceDefault
    on: Add travel insurance by default // Every new booking should come with cover // Always insure the trips I book
    off: Don't add travel insurance by default // Stop putting cover in my basket // I have an annual policy, so leave insurance off new bookings
  - label: Hide connecting flights
    key: search.showConnections
    inverted: yes
    on: Hide connecting flights // Only offer me non-stop routes // I can't bear changing planes, so keep those journeys out of my results
    off: Stop hiding connecting flights // Include routes with a stopover when I search // I don't mind being offered a change of planes
  choices:
  - label: Default seat
    key: prefs.seatType
    options:
      Window: window // window-side
      Aisle: aisle // gangway
      Extra legroom: extra legroom // long-legroom
    goals: Make <value> my default seat // On future bookings give me <value> seats // As a rule I like <value> seating
    implied:
      Window: By default, seat me where I can look out at the clouds
  - label: Show fares in
    key: prefs.currency
    options:
      GBP: GBP // pounds sterling
      EUR: EUR // euros
      USD: USD // US dollars
      Miles: miles // reward miles
    goals: Show fares in <value> // I want ticket prices quoted in <value> // Switch my currency to <value>
  fields:
  - label: Home airport
    key: prefs.homeAirport
    values: Manchester // Edinburgh // LGW // Bristol
    goals: Set my home airport to <value> // I usually fly out of <value>, so remember that // Searches should start from <value>
  - label: Invoice company
    key: billing.companyName
    values: Thackray Instruments Ltd // Ollerby and Finch // Nandi Consulting // Greywick Studio
    goals: Change the invoice company to <value> // Make my receipts out to <value> // My employer on bills should read <value>
- way: My trips
  visits: Open my trips // Which flights have I booked? Show the list // Pull up my upcoming journeys
  list: bookings
  columns: Route | Date | Flight | Reference
  rows:
    Manchester to Lisbon | 4 May | QV 212 | HX7K2P: the Manchester to Lisbon flight // my 4 May flight // QV 212
    Lisbon to Manchester | 11 May | QV 213 | HX7K9R: the flight home from Lisbon // my 11 May flight // QV 213
    Manchester to Oslo | 2 June | QV 640 | BD4M1T: the June flight to Oslo // flight QV 640
    Manchester to Oslo | 19 August | QV 644 | BD8W5C: the August flight to Oslo // my 19 August trip
    Edinburgh to Boston | 7 October | QV 031 | ZN3F6L: the Boston flight // my trip out of Edinburgh
  asks:
    Reference: What is the booking reference for <row> // Find me the confirmation code of <row>
    Date: On what date is <row> // Remind me which day <row> leaves
  buttons:
  - label: Check in
    saves: checkedIn=true
    says: You're checked in
    goals: Check in for <row> // Do the online check-in on <row> // I don't want to queue at the desk, so check me in on <row> // Get me checked in for <row>
  - label: Cancel booking
    confirm: Cancel this booking? Fare rules apply. > Cancel it
    saves: status=cancelled
    says: Booking cancelled
    goals: Cancel the booking for <row> // I won't be travelling on <row>, so call it off // Give up my ticket for <row> // Plans have changed and <row> has to be scrapped
  - label: Bid for upgrade
    saves: upgradeBid=placed
    says: Bid placed
    goals: Bid for an upgrade on <row> // Try to get me into a better cabin on <row> // I fancy business class on <row>, so put in an offer // Enter <row> in the upgrade auction
  - label: ✉
    hint: envelope icon email itinerary
    saves: itinerarySent=now
    says: Itinerary emailed
    goals: Email me the itinerary for <row> // Send the details of <row> to my inbox // I've lost the confirmation for <row>, please resend it // Can I have <row> by email
  switches:
  - label: Priority boarding
    key: priorityBoarding
    on: Add priority boarding to <row> // I want to be among the first on the plane for <row> // Let me skip the boarding queue on <row>
    off: Remove priority boarding from <row> // I no longer need to board early on <row> // Put me back in the ordinary boarding queue for <row>
  choices:
  - label: Seat
    key: seatType
    options:
      Window: a window seat // a seat by the window
      Aisle: an aisle seat // a seat on the gangway
      Extra legroom: an extra legroom seat // a seat with room to stretch
    goals: Choose <value> on <row> // For <row> I'd like <value> // Move me to <value> just for <row>
  - label: Hold bags
    key: holdBags
    options:
      1 bag: 1 bag // a single suitcase
      2 bags: 2 bags // two suitcases
      3 bags: 3 bags // three suitcases
    goals: Set hold luggage on <row> to <value> // I'm taking <value> on <row> // The allowance for <row> needs to be <value>
  fields:
  - label: Trip name
    key: nickname
    values: Mum's 70th // Spring conference // Half-term away // Client pitch
    goals: Set the trip name of <row> to <value> // Call <row> <value> // I'd like <row> to be listed as <value>
  forms:
  - open: Add a booking
    submit: Retrieve
    says: Booking added to your trips
    fields:
      Reference: KT5R8D // PW2N7J // MC9V3A // LG6S4Y
      Surname: Ashworth // Okonjo // Pereira // MacAllan
      Agent: Fernway Travel // Dunlin Tours // work travel desk // Skerry Holidays
    goals: Add booking <Reference> under the surname <Surname> // I booked through <Agent>, so bring <Reference> into my trips // Retrieve the <Surname> booking, reference <Reference>, agent <Agent> // Link reservation <Reference> to my account
- way: My account > Travellers
  visits: Show my saved travellers // Go to the people I book for
  list: travellers
  columns: Name | Relationship | Passport expiry | Member no.
  rows:
    Helen Ashworth | Spouse | March 2031 | 440 218: Helen // my spouse
    Harry Ashworth | Son | July 2028 | 440 377: Harry // my son
    Holly Ashworth | Daughter | July 2029 | 440 378: Holly // my daughter
    Margaret Doyle | Mother | January 2027 | 219 054: Margaret Doyle // my mum
    Sanjay Rao | Colleague | May 2033 | 731 906: Sanjay // my colleague
  asks:
    Passport expiry: When does the passport of <row> expire // How long is the passport valid for <row>
    Member no.: What's the member number for <row> // Look up the frequent flyer number of <row>
  buttons:
  - label: Remove
    confirm: Remove this traveller? Existing bookings stay as they are. > Remove traveller
    saves: removed
    goals: Remove <row> from my travellers // I don't book for <row> any more, so delete the profile // Forget the saved details of <row> // Take <row> off the list
  - label: Invite to miles pool
    saves: poolInvite=sent
    says: Invitation sent
    goals: Invite <row> to the miles pool // Ask <row> to combine points with me // I'd like to collect miles jointly with <row> // Send <row> a pooling invitation
  - label: Verify passport
    saves: passportCheck=requested
    says: Documents sent for checking
    goals: Verify the passport of <row> // Have the travel documents for <row> checked // Make sure the ID held for <row> is accepted // Run a passport check on <row>
  - label: Set as emergency contact
    saves: emergencyContact=true
    goals: Set <row> as my emergency contact // If anything happens to me, ring <row> // List <row> as my next of kin // In a crisis the airline should call <row>
  switches:
  - label: Wheelchair assistance
    key: ssrWchr
    on: Request wheelchair assistance for <row> // <row> can't walk as far as the gate, so arrange help // Have a wheelchair waiting for <row>
    off: Turn off wheelchair assistance for <row> // <row> can get through the airport unaided now // No wheelchair is needed for <row> any longer
  choices:
  - label: Meal
    key: mealCode
    options:
      Standard: standard // ordinary
      Vegan: vegan // plant-based
      Gluten free: gluten free // coeliac-friendly
      Halal: halal
    goals: Set the meal for <row> to <value> // <row> should be served <value> food on board // Order <value> meals for <row>
  fields:
  - label: Passport number
    key: passportNo
    values: X4820193 // P7731650 // K0958342 // N6614027
    goals: Update the passport number of <row> to <value> // <row> has a new passport, <value> // Record <value> as the travel document for <row>
  forms:
  - open: Add traveller
    submit: Save traveller
    says: Traveller saved
    fields:
      Full name: Imogen Clarke // Tobias Wren // Amara Nwosu // Luis Ferraz
      Date of birth: 14/02/1988 // 30/09/2015 // 05/06/1959 // 21/11/1994
      Nationality: British // Irish // Nigerian // Portuguese
    choices:
      Relationship: Friend // Cousin // Neighbour
    goals: Add <Full name> as a traveller // Save my <Relationship> <Full name>, born <Date of birth> // New traveller with nationality <Nationality> and the name <Full name> // I'll be booking for <Full name>, who is <Nationality>, date of birth <Date of birth>
