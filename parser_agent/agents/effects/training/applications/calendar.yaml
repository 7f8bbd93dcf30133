about: a work and family calendar with invitations and shared calendars
screens:
- way: Preferences > Display
  visits: Open the display preferences // I should like to see the options for how my diary looks
  switches:
  - label: Show weekends
    key: view.hideWknd
    inverted: yes
    on: Show weekends // Put Saturday and Sunday back on the grid // I need to see all seven days
    off: Don't show weekends // Display Monday to Friday only // Saturdays and Sundays just waste space, so take them out
  - label: Week numbers
    key: view.weekNos
    on: Turn on week numbers // Number the weeks for me // My colleagues keep saying things like week 32, so show which week is which
    off: Turn off week numbers // Remove the numbering beside each week // I have no use for numbered weeks
  - label: Hide declined events
    key: view.showDeclined
    inverted: yes
    on: Hide declined events // Once I have said no to something, it should vanish from view // Stop displaying meetings I turned down
    off: Unhide declined events // Keep the meetings I refused visible // I'd still like to see what I said no to
  - label: 24-hour clock
    key: view.clock24
    on: Use the 24-hour clock // Write times without am and pm // Three in the afternoon should appear as 15.00
    off: Switch off the 24-hour clock // Go back to am and pm // I prefer twelve-hour times
  choices:
  - label: Week starts on
    key: view.firstDow
    options:
      Monday: Monday // Mondays
      Saturday: Saturday // Saturdays
      Sunday: Sunday // Sundays
    goals: Start the week on <value> // The first column ought to be <value> // My weeks begin on <value>
  - label: Opening view
    key: view.initial
    options:
      Day: the day view // a single day
      Week: the week view // the whole week
      Month: the month view // the monthly grid
      Agenda: the agenda // a plain list of events
    goals: Set the opening view to <value> // When the calendar loads, show <value> // I'd like to land on <value> each time
  fields:
  - label: Second time zone
    key: view.altTz
    values: Asia/Singapore // America/Denver // Europe/Lisbon // Africa/Nairobi
    goals: Set the second time zone to <value> // Show <value> time alongside my own // Add an extra clock for <value>
- way: Preferences > New events
  visits: Go to the preferences for new events // Show me the defaults that a fresh event starts with
  switches:
  - label: Private by default
    key: defaults.isPrivate
    on: Make new events private by default // Anything I add in future should be confidential // Conceal the details of whatever I schedule from now on
    off: Turn off private by default // Future events needn't start out confidential // Stop marking everything I create as private
  - label: Add video link
    key: defaults.autoVc
    on: Add a video link to new events // Every meeting I create should come with a call link // I always forget the joining link, so attach one automatically
    off: Stop adding video links // We meet in person now, so leave out the automatic call link // No joining link on new events, please
  - label: Auto-decline conflicts
    key: defaults.rejectClash
    on: Auto-decline conflicts // Refuse invitations for me when I'm already busy // Never let me be double-booked
    off: Don't auto-decline conflicts // Allow clashing invitations through // I'll decide about double bookings myself
  choices:
  - label: Default length
    key: defaults.durMin
    options:
      15 minutes: 15 minutes // a quarter of an hour
      30 minutes: 30 minutes // half an hour
      60 minutes: 60 minutes // an hour
    goals: Set the default length to <value> // New events should last <value> // Unless I say otherwise, block out <value> per meeting
    implied:
      15 minutes: Make new meetings as short as they can be
  - label: Default alert
    key: defaults.alertMin
    options:
      10 minutes before: 10 minutes before // ten minutes ahead
      1 hour before: 1 hour before // an hour in advance
      1 day before: 1 day before // the previous day
    goals: Change the default alert to <value> // For all new events, remind me <value> // As a rule I want a nudge <value>
  fields:
  - label: Default location
    key: defaults.place
    values: My office // Library annexe // Room 2.14 // Staff canteen
    goals: Set the default location to <value> // Pre-fill the venue of new events with <value> // My usual meeting place is now <value>
  - label: Decline message
    key: defaults.declineText
    values: Sorry, I am already booked // Please suggest another time // Teaching at that hour // Try me next week
    goals: Change the decline message to <value> // When I turn an invitation down, say <value> // My standard refusal should read <value>
  buttons:
  - label: Restore defaults
    saves: defaults.reset=true
    says: Defaults restored
    goals: Restore the defaults for new events // Put the new-event settings back as they came // Undo all my tinkering with event defaults
- way: Upcoming
  visits: Show my upcoming events // Bring up what's next in my diary
  list: events
  columns: Event | When | Organiser | Where
  rows:
    Budget review | Mon 10.00 | Harriet Cole | Boardroom: Monday's budget review // the budget meeting Harriet organised
    Budget review | Thu 15.00 | Sunil Mehta | Room 3.02: Thursday's budget review // Sunil's budget meeting
    Interview panel | Tue 09.30 | Harriet Cole | HR suite: the interview panel // Tuesday's interviews
    Parents' evening | Wed 18.00 | Mrs Adeyemi | School hall: parents' evening // Wednesday evening at the school
    Leaving drinks | Fri 17.30 | Owen Pryce | The Heron: the leaving drinks // Owen's Friday get-together
  asks:
    Where: Where is <row> being held // Which venue do I go to for <row>
    When: When does <row> start // Remind me of the time of <row>
  buttons:
  - label: Accept
    saves: rsvp=accepted
    goals: Accept <row> // Say yes to <row> // Let them know I'll be at <row> // Count me in for <row>
  - label: Maybe
    saves: rsvp=tentative
    goals: Reply maybe to <row> // Pencil me in for <row> // I'm not sure about <row> yet, so tell them that // Respond tentatively to <row>
  - label: Decline
    saves: rsvp=declined
    says: The organiser has been told
    goals: Decline <row> // Send my apologies for <row> // Tell the organiser I can't make <row> // Turn down <row>
  - label: ✕
    hint: remove delete event icon
    confirm: Remove this event without replying? > Remove
    saves: removed
    goals: Remove <row> // Delete <row> without answering // Strike <row> from my diary // Erase <row> altogether
  switches:
  - label: Private
    key: isPrivate
    on: Make <row> private // Colleagues shouldn't see the details of <row> // Keep <row> confidential
    off: Untick private on <row> // Let others see the details of <row> // <row> is no secret, so make it visible
  choices:
  - label: Alert
    key: alertMin
    options:
      10 minutes before: 10 minutes before // ten minutes ahead
      1 hour before: 1 hour before // an hour in advance
      1 day before: 1 day before // the previous day
    goals: Set the alert for <row> to <value> // Remind me about <row> <value> // For <row>, I'd like a nudge <value>
  fields:
  - label: My notes
    key: memo
    values: Bring the printouts // Must leave early // Ask about parking // Take the side entrance
    goals: Put <value> in my notes for <row> // Against <row>, note down <value> // Annotate <row> with <value>
  forms:
  - open: New event
    submit: Save event
    says: Added to your calendar
    fields:
      Title: Eye test // Thesis supervision // Choir practice // Car service
      Date: 12 June // 3 July // 21 September // 8 October
      Time: 9am // 11.15 // 2.30pm // 7pm
      Location: High Street // Room 2.14 // St Anne's // Mill Lane
    goals: Add <Title> on <Date> // Put <Title> in the diary for <Time> on <Date> // On <Date> I have <Title> at <Location>, please enter it // Create an event called <Title>, location <Location>, date <Date>, time <Time>
- way: My calendars
  visits: Open my calendars // List the separate calendars I keep or follow
  list: calendars
  columns: Calendar | Owner | Events | Last synced
  rows:
    Department | Harriet Cole | 184 | 09.02: the Department calendar // the main departmental diary
    Department leave | Sunil Mehta | 47 | 08.40: the Department leave calendar // the staff leave diary
    Family | Me | 96 | 09.10: the Family calendar // our family diary
    Rugby fixtures | Owen Pryce | 22 | Sunday: the Rugby fixtures calendar // the rugby match schedule
    Rugby training | Owen Pryce | 38 | Saturday: the Rugby training calendar // the rugby practice schedule
  asks:
    Owner: Who owns <row> // Whose is <row>
    Last synced: When was <row> last synced // How recently was <row> refreshed
  buttons:
  - label: ⟳
    hint: sync refresh icon
    saves: syncedAt=now
    goals: Sync <row> // Refresh <row> // <row> looks out of date, so update it // Fetch the latest entries for <row>
  - label: Make default
    saves: isDefault=true
    goals: Make <row> the default // New events should go into <row> // Treat <row> as my primary one // Save to <row> unless I choose otherwise
  - label: Export
    saves: exported=ics
    goals: Export <row> // Download <row> as a file // I need an ICS of <row> // Save a backup file of <row>
  - label: Clear events
    confirm: Every event in this calendar will be erased. > Clear
    saves: eventCount=0
    goals: Clear the events from <row> // Empty <row> // Wipe every entry in <row> but keep the calendar // I want <row> blank again
  switches:
  - label: Hidden
    key: visible
    inverted: yes
    on: Hide <row> // Stop showing <row> on my grid // <row> clutters my week, so put it out of sight
    off: Unhide <row> // Display <row> again // I want <row> back on my grid
  choices:
  - label: Colour
    key: colour
    options:
      Moss: moss // green
      Plum: plum // purple
      Marigold: marigold // orange
      Slate: slate // grey
    goals: Colour <row> <value> // Show entries from <row> in <value> // Use <value> for <row>
  fields:
  - label: Name
    key: title
    values: Term dates // Bits and bobs // Shared diary // Last season
    goals: Rename <row> to <value> // <row> ought to be called <value> // Give <row> the name <value>
  forms:
  - open: Subscribe by address
    submit: Subscribe
    fields:
      Name: Bank holidays // Bin days // Tide times // Lecture series
      Feed address: feeds.example/hols.ics // council.example/bins.ics // coast.example/tides.ics // uni.example/talks.ics
    choices:
      Refresh: Hourly // Daily // Weekly
    goals: Subscribe to <Feed address> // Follow the calendar at <Feed address> and call it <Name> // Add a subscription named <Name> from <Feed address>, refreshed <Refresh> // With refresh set to <Refresh>, pull in the feed <Feed address>
