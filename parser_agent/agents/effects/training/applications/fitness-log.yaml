about: a training diary for runs, rides and swims, with the kit used
screens:
- way: Me > Training
  visits: Open my training settings // Head to where my targets are set
  switches:
  - label: Auto-pause
    key: rec.auto_pause
    on: Switch auto-pause on // Freeze the timer whenever I stand still // Traffic lights are wrecking my pace, so don't count the stops
    off: Switch auto-pause off // Keep the clock going when I stop // I want standing time counted too
  - label: Voice cues
    note: Splits and pace read aloud
    key: rec.voice_cues
    on: Enable voice cues // Read my splits out as I go // I can't look at a screen mid-run, so talk to me
    off: Disable voice cues // Shut that announcer up // No talking in my ear while I train
  - label: Mute streak nudges
    key: nudges.streak
    inverted: yes
    on: Mute the streak nudges // Stop nagging me about my streak // I'm injured and don't need reminding that I've missed a day
    off: Unmute streak nudges // Prod me when my streak's at risk // Do warn me if I'm about to break my run of active days
  choices:
  - label: Units
    key: display.units
    options:
      Kilometres: kilometres // km
      Miles: miles // statute miles
      Track laps: track laps // laps of the track
    goals: Change units to <value> // Measure distance in <value> // I think in <value>, so show that
    implied:
      Kilometres: Go metric
  - label: Sessions per week
    key: targets.sessions_pw
    options:
      2 sessions: 2 sessions // two workouts
      3 sessions: 3 sessions // three workouts
      5 sessions: 5 sessions // five workouts
      7 sessions: 7 sessions // seven workouts
    goals: Set my target to <value> per week // I'm aiming for <value> each week // Hold me to <value> a week
    implied:
      7 sessions: Make it my target to train every single day
  - label: Rest day
    key: targets.rest_dow
    options:
      Monday: Monday // Mondays
      Friday: Friday // Fridays
      Sunday: Sunday // Sundays
    goals: Make <value> my rest day // Plan no training on <value> // I put my feet up on <value>, so keep it clear
  fields:
  - label: Max HR
    key: body.hr_max
    values: 178 bpm // 185 bpm // 192 bpm // 169 bpm
    goals: Set max HR to <value> // My pulse tops out at <value> // Base my zones on a peak heart rate of <value>
  - label: Resting HR
    key: body.hr_rest
    values: 48 bpm // 54 bpm // 61 bpm // 66 bpm
    goals: Set resting HR to <value> // My pulse on waking is <value> these days // Put <value> down as my heart rate at rest
  buttons:
  - label: Recalculate fitness score
    saves: stats.recalc=now
    says: Score recalculated
    goals: Recalculate my fitness score // Work out afresh how fit I am // My fitness number looks off, so redo the sums
- way: Me > Privacy
  visits: Go to privacy // Show me the controls for who sees my training
  switches:
  - label: Hide start and finish
    key: maps.show_endpoints
    inverted: yes
    on: Hide the start and finish of my routes // Maps shouldn't give away where I live // Trim both ends off my GPS tracks
    off: Stop hiding my start and finish // Show my routes door to door // Draw the whole track, ends included
  - label: Appear on leaderboards
    key: social.leaderboards
    on: Let me appear on leaderboards // Rank my times against everyone else's // Count me in for the league tables
    off: I don't want to appear on leaderboards // Pull me out of the rankings // I'm not racing anybody, so leave me off the tables
  - label: Approve followers
    key: social.approve_follows
    on: Let me approve followers // People must ask before following me // No one follows me without my say-so
    off: Turn off follower approval // Anyone can follow me straight off // I can't be bothered with follow requests, let them all in
  - label: Share with coach
    key: social.coach_access
    on: Share my log with my coach // Give my trainer access // My coach needs to see the numbers
    off: Stop sharing with my coach // Cut off my trainer's access // The coach and I have parted ways, so close the diary to her
  choices:
  - label: Default audience
    key: social.default_audience
    options:
      Everyone: everyone // the whole world
      Followers: followers // people who follow me
      Only me: only me // nobody but me
    goals: Set the default audience to <value> // Future workouts should be visible to <value> // From now on show what I upload to <value>
  fields:
  - label: Live tracking contact
    key: safety.live_contact
    values: mum@example.com // rhys@example.org // t.adeyemi@example.net // club@example.org
    goals: Set my live tracking contact to <value> // Send my whereabouts to <value> while I'm out // For safety, <value> should get my location link
- way: Diary
  visits: Open the diary // Show my recent workouts
  list: activities
  columns: Activity | Day | Distance | Duration
  rows:
    Canal run | Monday | 8.2 km | 44 min: Monday's run // the canal run on Monday
    Canal run | Thursday | 10.1 km | 53 min: Thursday's canal run // the run I did on Thursday
    Canal ride | Saturday | 46 km | 112 min: the canal ride // Saturday's cycle
    Hill reps | Tuesday | 6.4 km | 41 min: the hill reps // Tuesday's session
    Lido swim | Sunday | 1.5 km | 36 min: the lido swim // Sunday's dip
  asks:
    Distance: What distance was <row> // How far did I go on <row>
    Duration: What was the duration of <row> // How long did <row> take me
  buttons:
  - label: Export GPX
    saves: exported=gpx
    says: File ready
    goals: Export <row> as GPX // Give me the track file for <row> // Download the GPS data from <row> // I need <row> as a file for another app
  - label: Fix elevation
    saves: elev_corrected=true
    says: Elevation corrected
    goals: Fix the elevation on <row> // The climbing on <row> is nonsense, sort it out // Correct the altitude data for <row> // Redo the height gain of <row>
  - label: Log again
    saves: copied
    goals: Log <row> again // I repeated <row> today, so copy it // Duplicate <row> // Add another entry identical to <row>
  - label: Discard
    confirm: Discard this activity? Your totals will drop. > Discard
    saves: removed
    goals: Discard <row> // Bin <row> // <row> was recorded by mistake, delete it // Strike <row> from the diary
  switches:
  - label: Race
    key: is_race
    on: Mark <row> as a race // <row> was a competition, so tag it // Count <row> among my races
    off: Unmark <row> as a race // <row> was only training // I wasn't competing in <row>, so lose the tag
  choices:
  - label: RPE
    key: effort
    options:
      Easy: easy // gentle
      Steady: steady // moderate
      Hard: hard // tough
      Max: max // flat out
    goals: Set RPE on <row> to <value> // <row> felt <value> // Rate the effort of <row> as <value>
  - label: Audience
    key: audience
    options:
      Everyone: everyone // the whole world
      Followers: followers // people who follow me
      Only me: only me // nobody but me
    goals: Set the audience of <row> to <value> // Show <row> to <value> // <row> should be seen by <value>
  fields:
  - label: Title
    key: title
    values: Soggy but done // New best // Blowing a gale // Back at it
    goals: Title <row> <value> // Rename <row> to <value> // The headline on <row> should be <value>
  forms:
  - open: Manual entry
    submit: Log it
    says: Nice work, logged
    fields:
      Title: Lunch loop // Club night // Seafront out and back // Recovery spin
      Distance: 5 km // 12.5 km // 21.1 km // 3 km
      Duration: 28 min // 65 min // 118 min // 40 min
    choices:
      Sport: Run // Ride // Walk // Row
    goals: Log a <Sport> of <Distance> // Forgot my watch, so enter <Distance> in <Duration> as <Title> // Add <Title> by hand, duration <Duration> // Put down a <Duration> <Sport> called <Title>
- way: Me > Kit
  visits: Show my kit // Bring up my shoes and bikes
  list: gear
  columns: Item | Type | Logged | Bought
  rows:
    Fellmark Glide 4 | Road shoes | 812 km | January: the Glide 4s // my January road shoes
    Fellmark Glide 5 | Road shoes | 96 km | August: the Glide 5s // the road shoes from August
    Fellmark Claw | Trail shoes | 340 km | March: the Claws // my trail shoes
    Ardent Strada | Road bike | 4,210 km | May: the Strada // my road bike
    Ardent Grit | Gravel bike | 1,175 km | October: the Grit // my gravel bike
  asks:
    Logged: How much have I logged on <row> // What's the mileage on <row>
    Bought: When did I buy <row> // Which month did I get <row>
  buttons:
  - label: Retire
    saves: status=retired
    says: Retired, history kept
    goals: Retire <row> // Put <row> out to pasture // I'm done using <row> but want the history kept // Move <row> to my old kit
  - label: Delete
    confirm: Delete this item and its history? > Yes, delete
    saves: removed
    goals: Delete <row> // Erase <row>, history and all // I never owned <row>, so remove the entry // Leave no trace of <row>
  - label: Make default
    saves: is_default=true
    goals: Make <row> the default // Assume I'm using <row> unless I say otherwise // Attach <row> to new workouts automatically // Set <row> as my go-to
  - label: Reset distance
    saves: odometer=0
    goals: Reset the distance on <row> // Zero the mileage of <row> // Start counting from nought for <row> // Wind the odometer on <row> back to nothing
  switches:
  - label: Wear alert
    key: wear_alert
    on: Turn on the wear alert for <row> // Tell me when it's time to replace <row> // Warn me before I wear out <row>
    off: Turn off the wear alert for <row> // Stop telling me to replace <row> // I know the state of <row>, no more warnings
  choices:
  - label: Lifespan
    key: limit_km
    options:
      500 km: 500 km // five hundred kilometres
      800 km: 800 km // eight hundred kilometres
      10,000 km: 10,000 km // ten thousand kilometres
    goals: Set the lifespan of <row> to <value> // I expect <value> out of <row> // Treat <row> as worn out at <value>
  fields:
  - label: Nickname
    key: nickname
    values: Old reliable // Race day // Mud magnet // The rocket
    goals: Nickname <row> <value> // Refer to <row> as <value> // Give <row> the pet name <value>
  forms:
  - open: Add kit
    submit: Save
    fields:
      Brand: Tarnfoot // Velomere // Kestrow // Ullock
      Model: Tempo 2 // Summit LT // Aero S // Drift
      Starting distance: 10 km // 55 km // 230 km // 600 km
    goals: Add the <Brand> <Model> to my kit // New kit, model <Model>, with <Starting distance> on it already // I've bought something by <Brand>, the <Model>, so start tracking it // Starting at <Starting distance>, register my <Brand> <Model>
