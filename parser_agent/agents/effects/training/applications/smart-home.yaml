about: a control panel for a household's connected devices and routines
screens:
- way: Home > Climate
  visits: Open climate // Pull up the heating and cooling controls // I wanna see the thermostat page
  switches:
  - label: Eco when away
    note: Eases off heating and cooling while nobody's home
    key: hvac.ecoAway
    on: Turn on eco when away // Save energy while we're all out // We're paying to heat an empty house, so fix that
    off: Turn off eco when away // Keep the house comfy even if it's empty // The cat's home all day, so quit dialing things back when we leave
  - label: Thermostat lock
    key: hvac.keypadLocked
    on: Enable the thermostat lock // Keep the kids from messing with the temperature // Nobody should be able to use the wall dial
    off: Disable the thermostat lock // Let folks adjust the temperature at the wall again // Unlock the heating dial
  - label: Ignore open windows
    key: hvac.windowDetect
    inverted: yes
    on: Ignore open windows // Keep the heat running even with a window up // Quit cutting the AC every time I crack a window
    off: Don't ignore open windows // Pause heating whenever a window is open // I want the AC to stop if someone opens a window
  choices:
  - label: Mode
    key: hvac.mode
    options:
      Heat: heat // heating
      Cool: cool // air conditioning
      Auto: auto // automatic
      Fan only: fan only // just the fan
    goals: Set the climate mode to <value> // Flip the thermostat over to <value> // Run the HVAC on <value>
    implied:
      Heat: It's freezing in here, put the furnace on
      Cool: We're roasting, get the AC going
  - label: Overnight temp
    key: hvac.nightSetpoint
    options:
      62°F: 62°F // sixty-two
      65°F: 65°F // sixty-five degrees
      68°F: 68°F // 68 degrees
    goals: Set the overnight temp to <value> // Hold the house at <value> while we sleep // I sleep best at <value>, so use that at night
  fields:
  - label: Forecast location
    key: hvac.weatherCity
    values: Duluth, MN // Tucson // Asheville, NC // Spokane
    goals: Change the forecast location to <value> // Get the outside weather from <value> // We moved, so base the forecast on <value>
  buttons:
  - label: Reset filter timer
    saves: hvac.filterChangedAt=now
    says: Filter timer reset
    goals: Reset the filter timer // I just swapped the air filter, so log that // Start the furnace filter countdown over
- way: Home > Security
  visits: Go to the security settings // Show me the alarm and camera options
  switches:
  - label: Cameras
    key: sec.camsOn
    on: Turn on the cameras // Get video monitoring going // I want eyes on the house, so power up all the cams
    off: Turn the cameras off // Shut down all video monitoring // We don't want to be filmed at all
  - label: Record audio
    key: sec.camMic
    on: Record audio // Capture sound along with the video // My clips are silent and I'd like to hear what's said
    off: Stop recording audio // Make the footage picture only // The cams shouldn't listen in on us
  - label: Auto-lock doors
    key: sec.autoLock
    on: Auto-lock the doors // Have the deadbolts close on their own // I always forget to lock up, so handle it for me
    off: Disable door auto-lock // I keep getting locked out taking out the trash, make it stop // Leave locking up to me
  - label: Silent alarm
    key: sec.sirenEnabled
    inverted: yes
    on: Switch to a silent alarm // Don't sound the siren on a break-in // The alarm shouldn't wake the neighbors
    off: Turn silent alarm off // Blast the siren if somebody breaks in // I want the alarm to make noise
  choices:
  - label: Entry delay
    key: sec.entryDelaySec
    options:
      15 sec: 15 seconds // fifteen seconds
      30 sec: 30 seconds // half a minute
      60 sec: 60 seconds // a full minute
    goals: Make the entry delay <value> // Give me <value> to disarm when I walk in // Wait <value> after the door opens before tripping the alarm
  - label: Keep clips
    key: sec.retentionDays
    options:
      3 days: 3 days // three days
      14 days: 14 days // two weeks
      30 days: 30 days // a month
    goals: Keep clips for <value> // Toss camera footage after <value> // I need recordings to go back <value>
    implied:
      30 days: Hang on to footage as long as you can
  fields:
  - label: Emergency phone
    key: sec.callNumber
    values: 218-555-0130 // 520-555-0166 // 828-555-0109 // 509-555-0181
    goals: Set the emergency phone to <value> // If the alarm trips, call <value> // <value> is who to dial in a break-in
  - label: Doorbell auto-reply
    key: sec.bellReply
    values: Leave it on the porch // Be right there // No soliciting // Come around back
    goals: Change the doorbell auto-reply to <value> // When someone rings, say <value> // Visitors at the door should hear <value>
- way: Devices
  visits: Open my devices // List every gadget in the house
  list: devices
  columns: Device | Maker | Signal | Firmware
  rows:
    Front porch light | Lumora | Strong | v2.4.1: the front porch light // the light out front
    Back porch light | Lumora | Weak | v2.3.0: the back porch light // the light out back
    Front porch camera | Peekwell | Fair | v5.0.7: the front porch camera // the Peekwell cam
    Coffee maker plug | Voltlet | Strong | v1.9.2: the coffee maker plug // the outlet for the coffee machine
    Space heater plug | Voltlet | Fair | v1.8.5: the space heater plug // the heater's outlet
  asks:
    Signal: How's the signal on <row> // Tell me how good a connection <row> has
    Firmware: What firmware is <row> on // Which software version does <row> run
  buttons:
  - label: Restart
    saves: rebootedAt=now
    says: Restarting
    goals: Restart <row> // Give <row> a reboot // <row> is acting up, so power cycle it // Turn <row> off and back on again
  - label: Identify
    saves: identify=blinking
    says: Look for the blinking LED
    goals: Identify <row> // Make <row> blink // I can't tell which one is <row>, so flash its LED // Have <row> show itself
  - label: Update
    saves: fwUpdate=queued
    goals: Update <row> // Put the newest firmware on <row> // <row> is running old software, take care of it // Patch <row>
  - label: Unpair
    confirm: Unpair this device? Routines that use it will skip it. > Unpair
    saves: removed
    goals: Unpair <row> // We tossed <row>, so take it out of the app // Forget <row> // Kick <row> off the hub for good
  switches:
  - label: Power
    key: isOn
    on: Power on <row> // Switch <row> on // Fire up <row>
    off: Power off <row> // Shut <row> off // Somebody left <row> on, kill it
  - label: Hide from guests
    key: guestVisible
    inverted: yes
    on: Hide <row> from guests // Visitors shouldn't see <row> // Keep <row> just for the family
    off: Unhide <row> for guests // Let visitors see <row> // The house sitter needs <row> to show up in the guest view
  choices:
  - label: Zone
    key: zoneId
    options:
      Upstairs: Upstairs // the upper floor
      Basement: Basement // the cellar
      Garage: Garage // the garage
      Yard: Yard // the garden
    goals: Set the zone of <row> to <value> // Group <row> under <value> // I moved <row>, it belongs in <value> now
  fields:
  - label: Name
    key: friendlyName
    values: Old Faithful // Stoop // Gizmo 2 // Dad's corner
    goals: Name <row> <value> // Rename <row> to <value> // From now on <row> goes by <value>
  forms:
  - open: Pair device
    submit: Pair
    says: Device paired
    fields:
      Name: Attic fan // Nursery lamp // Sprinkler valve // Pantry sensor
      Setup code: 481-22-907 // 735-60-114 // 209-83-556 // 664-17-320
    choices:
      Connection: Wi-Fi // Mesh radio // Wired
    goals: Pair <Name> with setup code <Setup code> // Hook up the new gadget, the sticker says <Setup code> // Add <Name> over <Connection> // Using <Connection> and code <Setup code>, set up a device called <Name>
- way: Routines
  visits: Take me to routines // Show what the house does automatically
  list: routines
  columns: Routine | Trigger | Last ran
  rows:
    Weekday wake-up | 6.15 am | Friday: the weekday wake-up // my workday morning routine
    Weekend wake-up | 8.30 am | Sunday: the weekend wake-up // the Saturday and Sunday morning routine
    Leaving home | Last phone leaves | Today: Leaving home // the routine for when we head out
    Arriving home | First phone arrives | Yesterday: Arriving home // the routine for when we get back
    Movie night | Voice command | March 2: Movie night // the film routine
  asks:
    Trigger: What triggers <row> // What sets off <row>
    Last ran: When did <row> last run // Tell me the most recent time <row> fired
  buttons:
  - label: ▶
    hint: play icon run now
    saves: lastRun=now
    says: Running
    goals: Run <row> now // Kick off <row> // Don't wait for the trigger, do <row> right away // Fire <row> once
  - label: Skip next
    saves: skipNext=true
    goals: Skip the next run of <row> // Sit out <row> just this once // Don't do <row> next time, but keep it after that // Give <row> a one-time pass
  - label: Copy
    saves: copied
    goals: Copy <row> // Make me a twin of <row> // I want a second version of <row> to tinker with // Duplicate <row>
  - label: 🗑
    hint: trash icon delete
    confirm: Delete this routine? > Delete
    saves: removed
    goals: Delete <row> // Trash <row> // We'll never use <row> again, so erase it // Ditch <row> permanently
  switches:
  - label: Enabled
    key: enabled
    on: Enable <row> // Put <row> back in service // Let <row> go off automatically again
    off: Disable <row> // Put <row> on hold until further notice // Stop <row> from firing but don't delete it
  choices:
  - label: Notify
    key: notifyWho
    options:
      Nobody: nobody // no one
      Only me: only me // just me
      Everyone: everyone // the whole family
    goals: Notify <value> about <row> // When <row> runs, ping <value> // Alerts from <row> should reach <value>
  fields:
  - label: Voice phrase
    key: utterance
    values: Showtime // Rise and shine // Do the thing // Here we go
    goals: Set the voice phrase for <row> to <value> // Start <row> whenever I say <value> // <value> should be the magic words for <row>
  forms:
  - open: New routine
    submit: Create
    fields:
      Title: Bedtime // Water the lawn // Homework hour // Trash night
      Start time: 9.45 pm // 5.30 am // 4.00 pm // 7.10 pm
      Announcement: Heads up, everybody // Time to get moving // Screens down // Five more minutes
    goals: Create a routine named <Title> // At <Start time> I want a new routine, <Title> // Build <Title> and have it announce <Announcement> // New routine that says <Announcement> at <Start time>, title it <Title>
