about: an instructor's dashboard for an online photography course
screens:
- way: Course setup > Access
  visits: Open the access settings // Hey, take me to where I control how people get into the course
  switches:
  - label: Enrollment open
    key: access.enrollOpen
    on: Open enrollment // Start letting new people sign up // It's launch day, so let folks join the course
    off: Close enrollment // Don't take any more sign-ups // The class is full, so shut the door to newcomers
  - label: Lock lesson order
    note: Students must finish each lesson before the next
    key: access.freeNav
    inverted: yes
    on: Lock the lesson order // Make everyone go through the lessons in sequence // People keep skipping ahead and I want that stopped
    off: Unlock the lesson order // Let students jump around however they like // Finishing one lesson shouldn't be required to start the next
  - label: Completion certificates
    key: access.certs
    on: Turn on completion certificates // Give everyone who finishes a diploma // Graduates should get something to frame
    off: Turn off completion certificates // Quit handing out diplomas at the end // Finishing the course shouldn't earn a certificate anymore
  choices:
  - label: Access length
    key: access.duration
    options:
      30 days: 30 days // a month
      6 months: 6 months // half a year
      1 year: 1 year // twelve months
      Lifetime: lifetime // life
    goals: Set the access length to <value> // Buyers get to keep the course for <value> // A purchase should be good for <value>
    implied:
      Lifetime: Make it so access to the course never expires
  - label: Passing score
    key: access.passPct
    options:
      60%: 60% // sixty percent
      75%: 75% // three quarters
      90%: 90% // ninety percent
    goals: Change the passing score to <value> // Students need <value> right to clear a quiz // Put the bar for quizzes at <value>
    implied:
      90%: Make the quizzes as hard to pass as possible
  fields:
  - label: Price
    key: access.priceUsd
    values: $49 // $129 // $79.50 // $199
    goals: Set the price to <value> // Charge <value> for the course // From now on it costs <value> to join
  - label: Welcome message
    key: access.welcomeMsg
    values: So glad you're here // Grab your camera and dive in // Start with lesson one // Welcome to the studio
    goals: Change the welcome message to <value> // Greet new students with <value> // The first thing newcomers read should be <value>
- way: Course setup > Player
  visits: Go to the player settings // Show me the video playback options
  switches:
  - label: Autoplay
    key: player.autoNext
    on: Enable autoplay // Roll right into the next video when one ends // Students shouldn't have to click to keep watching
    off: Disable autoplay // Don't start the next video by itself // Wait for a click before moving on to the following video
  - label: Captions on by default
    key: player.ccDefault
    on: Have captions on by default // Start every video with subtitles showing // Lots of my students are hard of hearing, so show subtitles from the start
    off: Stop having captions on by default // Start videos without subtitles // Subtitles should only appear if someone asks for them
  - label: Disable downloads
    key: player.downloadable
    inverted: yes
    on: Disable downloads // Keep people from saving my videos // My stuff is getting pirated, so make it streaming only
    off: Re-enable downloads // Let students save videos for offline // People want to keep the videos on their laptops, so allow that
  - label: Comments
    note: Applies to the whole course
    key: player.commentsOn
    on: Turn on comments for the whole course // Allow discussion under videos course-wide // Flip the course-level comment switch on
    off: Turn off comments for the whole course // Shut down discussion under all the videos // I can't keep up with moderating, so no commenting anywhere
  choices:
  - label: Default quality
    key: player.res
    options:
      480p: 480p // standard definition
      1080p: 1080p // full HD
      4K: 4K // ultra HD
    goals: Set the default quality to <value> // Stream in <value> to start with // Videos should load at <value>
    implied:
      480p: Default to the video quality that eats the least data
  - label: Player theme
    key: player.skin
    options:
      Light: Light // the bright look
      Dark: Dark // night mode
      High contrast: High contrast // the high-contrast look
    goals: Switch the player theme to <value> // I'd love the video player in <value> // Use <value> for the playback controls
  fields:
  - label: Watermark
    key: player.watermarkText
    values: Lumen Lane Studio // Do not share // Jo Castellano Photo // Members only
    goals: Set the watermark to <value> // Stamp <value> over my videos // Overlay the footage with the words <value>
  buttons:
  - label: Regenerate captions
    saves: player.ccJob=queued
    says: We're redoing your captions
    goals: Regenerate the captions // Redo the automatic subtitles // The subtitles are full of errors, so transcribe everything again
- way: Curriculum
  visits: Open the curriculum // Let's see all my lessons
  list: lessons
  columns: Lesson | Kind | Length | Views
  rows:
    Natural Light, Part 1 | Video | 14 min | 1,204: Natural Light, Part 1 // the first natural light lesson
    Natural Light, Part 2 | Video | 18 min | 968: Natural Light, Part 2 // the second natural light lesson
    Exposure Basics | Video | 22 min | 1,530: the Exposure Basics video // the video on exposure
    Exposure Basics Quiz | Quiz | 6 min | 811: the Exposure Basics Quiz // the quiz about exposure
    Posing Cheat Sheet | Reading | 4 min | 642: the Posing Cheat Sheet // the reading on posing
  asks:
    Length: How long is <row> // How many minutes does <row> take
    Views: How many views does <row> have // Tell me how often <row> has been opened
  buttons:
  - label: Publish
    saves: visibility=live
    says: Lesson is live
    goals: Publish <row> // Make <row> live // <row> is ready, so release it // Put <row> out for the class
  - label: Revert to draft
    saves: visibility=draft
    goals: Revert <row> to draft // Unpublish <row> // Pull <row> back while I fix it // Take <row> offline without deleting it
  - label: Duplicate
    saves: copied
    goals: Duplicate <row> // Copy <row> // Give me another one of <row> to tinker with // Spin off a clone of <row>
  - label: ✕
    hint: remove lesson delete icon
    confirm: Delete this lesson? Progress on it is lost too. > Yes, delete
    saves: removed
    goals: Delete <row> // Trash <row> // Scrap <row> for good // I never want to see <row> again, so erase it
  switches:
  - label: Free preview
    key: isPreview
    on: Make <row> a free preview // Let people try <row> before they buy // Give <row> away as a sample
    off: Turn off the free preview for <row> // Put <row> behind the paywall // Only paying students should get <row>
  - label: Comments
    key: commentsOn
    on: Turn on comments for <row> // Let students chat under <row> // Open up discussion on <row>
    off: Turn off comments for <row> // Close the discussion on <row> // Nobody should be able to post under <row>
  choices:
  - label: Module
    key: moduleId
    options:
      Getting Started: Getting Started // the intro module
      Core Skills: Core Skills // the core section
      Bonus: Bonus // the extras
    goals: Set the module of <row> to <value> // Move <row> into <value> // <row> really belongs in <value>
  fields:
  - label: Lesson name
    key: name
    values: Chasing Golden Hour // Start Here // Mastering the Basics // Quick Refresher
    goals: Change the lesson name of <row> to <value> // Retitle <row> as <value> // Let's call <row> <value> instead
  forms:
  - open: Add lesson
    submit: Create
    says: Lesson created
    fields:
      Name: Shooting at Night // Lens Choices // Editing Skin Tones // Rule of Thirds
      Summary: Tripods and long exposures // What to buy first // A gentle walkthrough // Five quick exercises
    choices:
      Kind: Video // Quiz // Reading
    goals: Add a lesson called <Name> // Whip up a new <Kind> named <Name> // Create <Name> as a lesson, with the summary <Summary> // I want a new <Kind> lesson described as <Summary> and titled <Name>
- way: Students
  visits: Show my students // Bring up the class roster
  list: students
  columns: Student | Plan | Progress | Last seen
  rows:
    Ava Lindgren | Paid in full | 82% | Yesterday: Ava Lindgren // the Ava who paid in full
    Ava Lindqvist | Installments | 15% | March 2: Ava Lindqvist // the Ava on installments
    Jamal Whitaker | Paid in full | 100% | Today: Jamal Whitaker // Jamal
    Noor Haddad | Scholarship | 47% | April 11: Noor Haddad // my scholarship student
    Cody Tran | Gift | 3% | January 20: Cody Tran // the student who got the course as a gift
  asks:
    Progress: How far along is <row> // What percent of the course has <row> done
    Last seen: When was <row> last seen // When did <row> last log in
  buttons:
  - label: Nudge
    saves: nudgedAt=now
    says: Nudge sent
    goals: Nudge <row> // Send <row> a friendly poke to keep going // <row> has gone quiet, so send a reminder // Prod <row> to get back to studying
  - label: Reset progress
    confirm: Set this student back to zero? > Reset
    saves: progress=0
    goals: Reset progress for <row> // Let <row> start over from scratch // Clear all the lessons <row> has completed // Send <row> back to square one
  - label: Refund
    confirm: Refund the full amount? > Issue refund
    saves: payment=refunded
    says: Refund issued
    goals: Refund <row> // Give <row> their money back // Reverse the charge for <row> // <row> wasn't happy, so return the payment
  - label: Unenroll
    saves: removed
    goals: Unenroll <row> // Kick <row> out of the course // Drop <row> from the roster // <row> shouldn't be in this class anymore
  switches:
  - label: Muted
    key: canPost
    inverted: yes
    on: Mute <row> // Stop <row> from posting // <row> keeps spamming the discussions, so silence them
    off: Unmute <row> // Let <row> post again // Give <row> their voice back in discussions
  choices:
  - label: Cohort
    key: cohort
    options:
      Spring: Spring // the spring group
      Fall: Fall // the autumn group
      Self-paced: Self-paced // the go-at-your-own-speed track
    goals: Change the cohort of <row> to <value> // Switch <row> over to <value> // <row> asked to be in <value>
  fields:
  - label: Instructor note
    key: instructorNote
    values: Shoots on film // Wants portfolio feedback // Traveling until June // Total beginner
    goals: Set the instructor note for <row> to <value> // Note to self about <row>, <value> // Write <value> next to <row>
  forms:
  - open: Invite student
    submit: Send invite
    says: Invitation sent
    fields:
      Email: pat@mailbox.example // r.gomez@inbox.example // shutterbug@post.example // lee.k@mailbox.example
      First name: Pat // Rosa // Henry // Lee
      Coupon: FRIEND20 // SPRING50 // COMP100 // ALUMNI
    goals: Invite <Email> to the course // Send <First name> an invitation at <Email> // Get <Email> invited with coupon <Coupon> // Using code <Coupon>, invite <First name>, whose email is <Email>
