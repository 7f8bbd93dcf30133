about: hosting video meetings and managing their recordings
screens:
- way: Account > Audio and video
  visits: Open my audio and video settings // Can you take me to the camera and mic options
  switches:
  - label: Join muted
    key: av.micOnJoin
    inverted: yes
    on: Have me join muted // My mic should be off when I enter a call // The dog's always barking, so bring me into calls silent
    off: Turn off Join muted // I want my microphone live as soon as I arrive // Stop silencing me when I enter a call
  - label: Join with camera off
    key: av.camOnJoin
    inverted: yes
    on: Join with my camera off // Nobody should see me when I first connect // Don't start my webcam automatically
    off: Stop joining with the camera off // Start my video right when I connect // People should see me the moment I arrive
  - label: Mirror my video
    key: av.mirror
    on: Mirror my video // Flip my self-view left to right // I'd like my preview to behave like a mirror
    off: Unmirror my video // Stop flipping my picture // Writing looks backwards in my preview, can you fix that
  - label: Live captions
    key: av.cc
    on: Turn on live captions // Could I get subtitles during calls // I'm hard of hearing and need speech shown as text
    off: Turn off live captions // Lose the subtitles in calls // I no longer need speech written out on screen
  choices:
  - label: Background
    key: av.bgFx
    options:
      Blur: blur // a soft-focus effect
      Bookshelf: the bookshelf // the shelves of books
      Beach: the beach // the seaside scene
    goals: Change my background to <value> // Put <value> behind me // Cover up my messy room with <value>
  - label: Noise suppression
    key: av.nsLevel
    options:
      Low: low // light
      Medium: medium // moderate
      High: high // strong
    goals: Set noise suppression to <value> // I'd like <value> filtering of background sounds // Make the noise canceling <value>
    implied:
      High: They're drilling next door, so block as much noise as you can
  fields:
  - label: Display name
    key: av.tileName
    values: Noor Rahimi // Noor (she/her) // Coach Noor // N. Rahimi, Training
    goals: Change my display name to <value> // My video tile should say <value> // Have me appear in calls as <value>
  buttons:
  - label: Test speaker
    saves: av.speakerTest=played
    says: Playing a test tone
    goals: Test my speaker // Play a sound so I know my audio works // Check whether I'll be able to hear people
- way: Account > Host defaults
  visits: Go to host defaults // Show me the settings that apply to every meeting I run
  switches:
  - label: Waiting room
    note: Applies to all new meetings
    key: host.lobbyDefault
    on: Turn on the waiting room by default // Hold guests in a lobby for all my new meetings // From now on I want to admit people myself
    off: Turn off the default waiting room // Let guests straight into all my new meetings // I'm tired of admitting everyone by hand, so drop the lobby in general
  - label: Mute guests on entry
    key: host.muteOnEntry
    on: Mute guests on entry // Attendees should arrive with their mics off // Latecomers keep interrupting, so silence them as they come in
    off: Don't mute guests on entry // Let attendees arrive with live mics // Stop silencing other people when they join
  - label: Guests can share screen
    key: host.guestShare
    on: Allow guests to share their screen // Let attendees present // Other people need to be able to show their slides
    off: Don't let guests share their screen // Only I should be able to present // Take presenting away from attendees
  choices:
  - label: Keep recordings for
    key: host.recTtl
    options:
      14 days: 14 days // two weeks
      90 days: 90 days // three months
      1 year: a year // twelve months
    goals: Keep recordings for <value> // Saved videos should expire after <value> // Hold on to replays for <value>
  - label: Dial-in country
    key: host.pstnRegion
    options:
      United States: the United States // the US
      Ireland: Ireland // the Irish Republic
      New Zealand: New Zealand // NZ
    goals: Set the dial-in country to <value> // Phone callers should get a number in <value> // List a call-in line for <value> on my invites
  fields:
  - label: Waiting room message
    key: host.lobbyText
    values: Be right with you // Grab a coffee while you wait // We start at five past // Please have your workbook ready
    goals: Set the waiting room message to <value> // Greet people in the lobby with <value> // While guests wait they should read <value>
  - label: Personal link
    key: host.vanitySlug
    values: noor-live // coach-noor // rahimi-room // learn-with-noor
    goals: Change my personal link to <value> // My own room's address should end in <value> // Claim <value> as my meeting URL
- way: Meetings
  visits: Open my meetings // What calls have I got scheduled? Show me
  list: meetings
  columns: Topic | Starts | Meeting ID | Invitees
  rows:
    New hire orientation, part 1 | Mon 9 AM | 481 220 | 14: part 1 of orientation // Monday's new hire session
    New hire orientation, part 2 | Wed 9 AM | 481 937 | 13: part 2 of orientation // Wednesday's new hire session
    Coaching with Felix | Tue 2 PM | 730 118 | 1: the coaching call with Felix // my session with Felix
    Coaching with Greta | Tue 4 PM | 730 564 | 2: the coaching call with Greta // Greta's session
    Town hall | Fri 11 AM | 905 342 | 210: the town hall // Friday's all-hands call
  asks:
    Meeting ID: What's the meeting ID for <row> // Which number do people enter to join <row>
    Invitees: How many people are invited to <row> // Tell me the size of the guest list for <row>
  buttons:
  - label: Start
    saves: state=live
    goals: Start <row> // Kick off <row> now // Everyone's ready, so let's begin <row> // Go live with <row>
  - label: Resend invites
    saves: invitesSent=again
    says: Invitations are on their way
    goals: Resend invites for <row> // Email the joining details for <row> again // People can't find the link to <row>, so send it once more // Send the invitation to <row> a second time
  - label: New passcode
    saves: passcode=rotated
    goals: Get a new passcode for <row> // The code for <row> leaked, so replace it // Regenerate the entry PIN of <row> // Change the password on <row>
  - label: Cancel
    confirm: Cancel this meeting and tell the invitees? > Cancel meeting
    saves: state=canceled
    goals: Cancel <row> // Call off <row> // <row> isn't happening after all // I'm sick, so scrub <row>
  switches:
  - label: Waiting room
    key: lobby
    on: Turn on the waiting room for <row> // Make people wait to be admitted to <row> // Put a lobby in front of <row>
    off: Turn off the waiting room for <row> // Let people walk right into <row> // No lobby for <row>
  - label: Auto-record
    key: autoRec
    on: Auto-record <row> // Make sure <row> gets taped // I'll want a replay of <row>, so capture it
    off: Don't auto-record <row> // Keep <row> off the record // <row> shouldn't be taped
  choices:
  - label: Co-host
    key: cohostId
    options:
      Ines Duarte: Ines Duarte // Ines
      Tobias Wren: Tobias Wren // Tobias
      Sam Okafor: Sam Okafor // Sam
    goals: Make <value> co-host of <row> // <value> will help me run <row> // Share hosting of <row> with <value>
  fields:
  - label: Agenda
    key: agenda
    values: Intros, then questions // Goals for next quarter // Benefits walkthrough // Open floor
    goals: Set the agenda of <row> to <value> // The plan for <row> should say <value> // Write <value> as what we'll cover in <row>
  forms:
  - open: Schedule
    submit: Schedule meeting
    says: Meeting scheduled
    fields:
      Topic: Safety refresher // Mentor match // Vendor demo // Retro
      Day: March 4 // April 17 // June 9 // next Thursday
      Invite: felix@corp.example // greta@corp.example // leads@corp.example // hr@corp.example
    choices:
      Length: 25 minutes // 50 minutes // 90 minutes
    goals: Schedule <Topic> for <Day> // Set up a call with <Invite> about <Topic> // Could you book <Length> on <Day> for <Topic> // I need a meeting on <Day>, topic <Topic>, and please invite <Invite>
- way: Library > Recordings
  visits: Open the recordings // Let me browse videos of past calls
  list: recordings
  columns: Title | Recorded | Length | Views
  rows:
    January town hall | Jan 26 | 58 min | 143: the January town hall recording // the video of January's all-hands
    February town hall | Feb 23 | 64 min | 97: the February town hall recording // the replay of February's all-hands
    Spreadsheet basics | Feb 6 | 41 min | 52: the Spreadsheet basics recording // the beginner spreadsheet video
    Spreadsheet formulas | Feb 13 | 47 min | 36: the Spreadsheet formulas recording // the video about formulas
    Mic check | Feb 1 | 2 min | 3: the Mic check recording // that mic check clip
  asks:
    Length: How long is <row> // What's the running time of <row>
    Views: How many views does <row> have // How often has <row> been watched
  buttons:
  - label: ⬇
    hint: download arrow icon
    saves: downloaded=true
    goals: Download <row> // Save <row> to my computer // I need <row> for watching offline // Get me the file of <row>
  - label: Transcribe
    saves: transcript=queued
    goals: Transcribe <row> // Turn <row> into text // I'd rather read <row>, so make a transcript // Write out what was said in <row>
  - label: Trim silence
    saves: trimmed=true
    goals: Trim silence from <row> // Cut the dead air out of <row> // Tighten up the quiet stretches in <row> // <row> has long pauses, please snip them
  - label: Delete
    confirm: This recording cannot be recovered. > Delete recording
    saves: removed
    goals: Delete <row> // Toss <row> // Free up space by erasing <row> // We shouldn't be keeping <row>
  switches:
  - label: Never expire
    key: expires
    inverted: yes
    on: Set <row> to never expire // Keep <row> forever // Exempt <row> from automatic cleanup
    off: Let <row> expire // <row> can age out like the rest // Stop keeping <row> indefinitely
  choices:
  - label: Who can watch
    key: audience
    options:
      Only me: only me // just myself
      Attendees: attendees // the people who were there
      Whole company: the whole company // all employees
    goals: Set who can watch <row> to <value> // <row> should be viewable by <value> // Give <value> access to <row>
  fields:
  - label: Title
    key: title
    values: Required viewing // Spring session // Draft, do not share // Lesson 3
    goals: Retitle <row> as <value> // Rename <row> to <value> // <value> would be a better name for <row>
  forms:
  - open: Email link
    submit: Send link
    fields:
      Recipient: ines@corp.example // tobias@corp.example // sam@corp.example // interns@corp.example
      Note: Here is what you missed // Skip to the end // Watch before Monday // As promised
    goals: Email <row> to <Recipient> // Send <Recipient> a link to <row> with the note <Note> // Pass <row> along to <Recipient>, saying <Note> // With the message <Note>, mail <row> to <Recipient>
