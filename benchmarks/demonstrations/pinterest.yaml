# Model-labelled. README.md names the application.
application: pinterest
demonstrations:
- name: '6'
  steps:
  - {action: click, target: '6'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread count on my updates
  - Open the bell and click Mark all as read
  near_goals:
  - Turn off push notifications.
  - Mark my messages as read
- name: '7'
  steps:
  - {action: click, target: Nina Rodriguez, row: Northern Lights Iceland}
  - {action: click, target: Following}
  goals:
  - Unfollow Nina Rodriguez.
  - Stop following the person who pinned Northern Lights Iceland
  - I've seen enough of Nina's pins, unfollow her
  near_goals:
  - Block Nina Rodriguez.
  - Stop following Emma Thompson
- name: '8'
  steps:
  - {action: click, target: David Park, row: Japandi Style Entryway}
  - {action: click, target: Follow}
  goals:
  - Follow David Park.
  - Start following whoever posted Japandi Style Entryway
  - go to David Park's profile and hit Follow
  near_goals:
  - Unfollow David Park.
  - Follow Lily Watson
- name: '10'
  steps:
  - {action: hover, target: Smoothie Bowl Art Marco Rivera 185}
  - {action: click, target: '185'}
  goals:
  - Like the Smoothie Bowl Art pin.
  - Give Marco's smoothie bowl a heart
  - love that smoothie bowl picture, like it
  near_goals:
  - Hide the Smoothie Bowl Art pin.
  - Give Marco's Collage Art a heart
- name: '12'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Gift Ideas 2 Pins}
  - {action: click, target: hover gray rounded full lucide ellipsis}
  - {action: click, target: Archive}
  goals:
  - Archive the Gift Ideas board.
  - Put my gifts board away in the archive
  - 'Holidays are over: archive Gift Ideas'
  near_goals:
  - Delete the Gift Ideas board.
  - Archive my DIY board
- name: '13'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Fashion Inspo 4 Pins}
  - {action: click, target: hover gray rounded full lucide ellipsis}
  - {action: click, target: Delete board}
  - {action: click, target: OK}
  goals:
  - Delete the Fashion Inspo board.
  - Get rid of my fashion board for good
  - Open Fashion Inspo, choose Delete board and confirm.
  near_goals:
  - Archive the Fashion Inspo board.
  - Get rid of my art board
- name: '14'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Create board}
  - {action: type, target: Like "Places to Go" or "Recipes to Make", value: Balcony Garden}
  - {action: click, target: Create}
  goals:
  - Create a board named "Balcony Garden".
  - Start a new collection called Balcony Garden
  - 'new public board: Balcony Garden'
  near_goals:
  - Create a secret board named "Balcony Garden".
  - Add a section Balcony Garden to Home Decor Ideas
- name: '15'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Create board}
  - {action: type, target: Like "Places to Go" or "Recipes to Make", value: Surprise Party}
  - {action: check, target: Keep this board secret, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Create a secret board named "Surprise Party".
  - Make a board called Surprise Party that nobody else can see
  - Surprise Party — new board, keep it private
  near_goals:
  - Create a public board named "Surprise Party".
  - Rename Gift Ideas to Surprise Party and make it secret
- name: '16'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Recipes to Try 6 Pins}
  - {action: click, target: Create Section}
  - {action: type, target: Section Name, value: Weeknight dinners}
  - {action: click, target: Add}
  goals:
  - Create a section "Weeknight dinners" in Recipes to Try.
  - My recipe board needs a part called Weeknight dinners
  - add section Weeknight dinners under Recipes to Try
  near_goals:
  - Create a board "Weeknight dinners".
  - Add a section Weeknight dinners to DIY Projects
- name: '17'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Travel Bucket List 5 Pins}
  - {action: click, target: Create Section}
  - {action: type, target: Section Name, value: Scandinavia}
  - {action: click, target: Add}
  goals:
  - Add the section "Scandinavia" to the Travel Bucket List board.
  - Give my travel board a Scandinavia section
  - Open Travel Bucket List, click Create Section, type Scandinavia and add it
  near_goals:
  - Rename the Travel Bucket List board to "Scandinavia".
  - Give my travel board a Patagonia section
- name: '18'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Edit profile}
  - {action: type, target: Tell your story, value: Stylist based in Oakland}
  - {action: click, target: Save}
  goals:
  - Change my About text to "Stylist based in Oakland".
  - 'My bio should read: Stylist based in Oakland'
  - update profile blurb to Stylist based in Oakland
  near_goals:
  - Change my name to "Stylist based in Oakland".
  - 'My bio should read: Stylist based in Portland'
- name: '19'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Edit profile}
  - {action: type, target: Username, value: chen_studio}
  - {action: type, target: 'https://yourwebsite.com', value: 'https://chen.example.org'}
  - {action: click, target: Save}
  goals:
  - Set my username to chen_studio and my website to https://chen.example.org.
  - New handle "chen_studio", new site "https://chen.example.org"
  - I've rebranded, so go by chen_studio as my handle and link my profile to https://chen.example.org
  near_goals:
  - Set my display name to chen_studio and my website to https://chen.example.org.
  - Change only my handle to chen_studio
- name: '20'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Edit profile}
  - {action: type, target: First and last name, value: Sarah Chen-Ward}
  - {action: click, target: Save}
  goals:
  - Change my first and last name to "Sarah Chen-Ward".
  - I got married; my profile should say Sarah Chen-Ward
  - 'display name: Sarah Chen-Ward'
  near_goals:
  - Change my username to "Sarah Chen-Ward".
  - My profile name should be Sarah Ward
- name: '21'
  steps:
  - {action: click, target: Messages}
  - {action: click, target: Emma Thompson Emma Thompson Let me know if you need}
  - {action: type, target: Type a message..., value: 'Which hotel did you stay at?'}
  - {action: press, target: Type a message..., value: Enter}
  goals:
  - Send Emma Thompson the message "Which hotel did you stay at?"
  - 'Ask Emma in our chat: Which hotel did you stay at?'
  - DM Emma Thompson "Which hotel did you stay at?"
  near_goals:
  - Send Nina Rodriguez the message "Which hotel did you stay at?"
  - Comment "Which hotel did you stay at?" on Emma's Swiss Alps pin
- name: '22'
  steps:
  - {action: click, target: Messages}
  - {action: click, target: Alex Morgan Alex Morgan Yes! DM me anytime for details.}
  - {action: type, target: Type a message..., value: 'Are you free on Saturday?'}
  - {action: click, target: red rounded full xinterest hover text white flex}
  goals:
  - Message Alex Morgan "Are you free on Saturday?"
  - 'Write to Alex: Are you free on Saturday?'
  - in Messages, reply to Alex Morgan with Are you free on Saturday?
  near_goals:
  - Message Marco Rivera "Are you free on Saturday?"
  - 'Write to Alex: Are you free on Sunday?'
- name: '25'
  steps:
  - {action: click, target: '6'}
  - {action: click, target: Mark all as read}
  - {action: click, target: Profile}
  - {action: click, target: Create board}
  - {action: type, target: Places to Go, value: Reading Nooks}
  - {action: click, target: Create}
  goals:
  - Mark all notifications as read and create a board "Reading Nooks".
  - Clear my unread updates, then start a board called Reading Nooks
  - notifications all read + new board Reading Nooks
  near_goals:
  - Mark all notifications as read and create a secret board "Reading Nooks".
  - Only create a board called Reading Nooks
- name: '26'
  kind: compares
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Home Decor Ideas 7 Pins}
  - {action: click, target: Create Section}
  - {action: type, target: Section Name, value: Lighting}
  - {action: click, target: Add}
  goals:
  - Add a section "Lighting" to my board with the most pins.
  - My biggest board needs a Lighting section
  - whichever board is fullest, create section Lighting there
  near_goals:
  - Add a section "Lighting" to my board with the fewest pins.
  - Rename my biggest board to Lighting
- name: '27'
  kind: compares
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Gift Ideas 2 Pins}
  goals:
  - Open my board with the fewest pins.
  - Show me my emptiest board
  - go to the smallest of my boards
  near_goals:
  - Open my board with the most pins.
  - Archive my emptiest board
- name: '28'
  kind: visit
  steps:
  - {action: type, target: Search, value: pasta}
  - {action: press, target: Search, value: Enter}
  goals:
  - Search for pasta.
  - Find me some pasta ideas
  - look up pins about pasta
  near_goals:
  - Search for curry.
  - Create a board called pasta
- name: '29'
  kind: visit
  steps:
  - {action: click, target: Explore}
  goals:
  - Open Explore.
  - Show me what's trending
  - take me to the explore page
  near_goals:
  - Open Messages.
  - Show my saved boards
- name: '30'
  kind: visit
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Created}
  goals:
  - Open the Created tab of my profile.
  - Show the pins I made myself
  - Profile, then Created
  near_goals:
  - Open the Saved tab of my profile.
  - Create a new pin
- name: '31'
  kind: question
  steps:
  - {action: click, target: Profile}
  goals:
  - How many pins are in my Travel Bucket List board?
  - How many ideas have I saved to my travel board?
  - pin count of Travel Bucket List
  answer: '5'
- name: '32'
  kind: question
  steps:
  - {action: click, target: Nina Rodriguez, row: Northern Lights Iceland}
  goals:
  - How many followers does Nina Rodriguez have?
  - How many people follow Nina?
  - Nina Rodriguez follower count
  answer: '3'
- name: '33'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Wedding Planning 3 Pins}
  - {action: click, target: hover gray rounded full lucide ellipsis}
  - {action: click, target: Archive}
  goals:
  - Archive the Wedding Planning board.
  - The wedding's done, so move that board to the archive
  - archive my wedding board
  near_goals:
  - Delete the Wedding Planning board.
  - Merge my wedding board into Gift Ideas
