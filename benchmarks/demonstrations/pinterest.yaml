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
  - Stop following Nina Rodriguez.
  - I'm tired of styling tips, so unfollow @fashion_nina.
  - Take Nina off the list of people I follow.
  near_goals:
  - Block Nina Rodriguez.
  - Stop following Emma Thompson
  - Start following Nina Rodriguez.
  - I'm tired of styling tips, so block @fashion_nina.
  - Take Emma off the list of people I follow.
- name: '8'
  steps:
  - {action: click, target: David Park, row: Japandi Style Entryway}
  - {action: click, target: Follow}
  goals:
  - Follow David Park.
  - Start following whoever posted Japandi Style Entryway
  - go to David Park's profile and hit Follow
  - Follow the user @diy_david.
  - I like his DIY projects, so start following David Park.
  - Become a follower of the creator of the Japandi Style Entryway pin.
  near_goals:
  - Unfollow David Park.
  - Follow Lily Watson
  - Unfollow the user @diy_david.
  - I like his DIY projects, so send a message to David Park.
  - Become a follower of the creator of the Smoothie Bowl Art pin.
- name: '10'
  steps:
  - {action: hover, target: Smoothie Bowl Art Marco Rivera 185}
  - {action: click, target: '185'}
  goals:
  - Like the Smoothie Bowl Art pin.
  - Give Marco's smoothie bowl a heart
  - love that smoothie bowl picture, like it
  - Give Marco Rivera's Smoothie Bowl Art pin a like.
  - Add my like to the smoothie bowl pin.
  - 'That looks delicious: heart "Smoothie Bowl Art".'
  near_goals:
  - Hide the Smoothie Bowl Art pin.
  - Give Marco's Collage Art a heart
  - Give Marco Rivera's Smoothie Bowl Art pin a comment.
  - Remove my like from the smoothie bowl pin.
  - 'That looks delicious: heart "Latte Art".'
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
  - Move my Gift Ideas board to the archive.
  - The holidays are over, so archive Gift Ideas.
  - Put my gifts board away in the archive.
  near_goals:
  - Delete the Gift Ideas board.
  - Archive my DIY board
  - Move my Gift Ideas board out of the archive.
  - The holidays are over, so delete Gift Ideas.
  - Put my recipes board away in the archive.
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
  - Delete my board called Fashion Inspo.
  - Get rid of the Fashion Inspo board for good.
  - I no longer use my fashion board, so remove it.
  near_goals:
  - Archive the Fashion Inspo board.
  - Get rid of my art board
  - Archive my board called Fashion Inspo.
  - Get rid of the Fall Outfit Inspo pin for good.
  - I no longer use my wedding board, so remove it.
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
  - Create a new board with the name Balcony Garden.
  - Start a public board called "Balcony Garden".
  - I need somewhere for plant ideas, so add a 'Balcony Garden' board.
  near_goals:
  - Create a secret board named "Balcony Garden".
  - Add a section Balcony Garden to Home Decor Ideas
  - Create a new section with the name Balcony Garden.
  - Start a secret board called "Balcony Garden".
  - I need somewhere for plant ideas, so add a 'Rooftop Garden' board.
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
  - Create the board Surprise Party and keep it secret.
  - Make a private board called "Surprise Party".
  - 'Nobody else should see it: add a hidden ''Surprise Party'' board.'
  near_goals:
  - Create a public board named "Surprise Party".
  - Rename Gift Ideas to Surprise Party and make it secret
  - Create the board Surprise Party and keep it public.
  - Make a private board called "Birthday Party".
  - 'Nobody else should see it: delete the hidden ''Surprise Party'' board.'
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
  - In the Recipes to Try board, create a section named Weeknight dinners.
  - Add a "Weeknight dinners" section to my recipes board.
  - To organize Recipes to Try, give it a new section, 'Weeknight dinners'.
  near_goals:
  - Create a board "Weeknight dinners".
  - Add a section Weeknight dinners to DIY Projects
  - In the Weeknight dinners board, create a section named Recipes to Try.
  - Add a "Weekend dinners" section to my recipes board.
  - To organize Recipes to Try, give it a new pin, 'Weeknight dinners'.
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
  - Edit my profile so that About says Stylist based in Oakland.
  - I've moved, so update my bio to "Stylist based in Oakland".
  - Use 'Stylist based in Oakland' as my profile description.
  near_goals:
  - Change my name to "Stylist based in Oakland".
  - 'My bio should read: Stylist based in Portland'
  - Edit my profile so that Name says Stylist based in Oakland.
  - I've moved, so update my bio to "Stylist based in Portland".
  - Use 'Stylist based in Oakland' as my profile description and clear my website.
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
  - 'Edit my profile: Website https://chen.example.org, Username chen_studio.'
  - I'm rebranding, so make my handle "chen_studio" and my site "https://chen.example.org".
  - Link my profile to https://chen.example.org and change my username to 'chen_studio'.
  near_goals:
  - Set my display name to chen_studio and my website to https://chen.example.org.
  - Change only my handle to chen_studio
  - 'Edit my profile: Website chen_studio, Username https://chen.example.org.'
  - I'm rebranding, so make my handle "chen_designs" and my site "https://chen.example.org".
  - Link my profile to https://chen.example.org and change my bio to 'chen_studio'.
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
  - 'Message Emma Thompson: "Which hotel did you stay at?"'
  - Ask Emma 'Which hotel did you stay at?' in our chat.
  - Emma offered recommendations, so reply to her message with "Which hotel did you stay at?"
  near_goals:
  - Send Nina Rodriguez the message "Which hotel did you stay at?"
  - Comment "Which hotel did you stay at?" on Emma's Swiss Alps pin
  - 'Message Alex Morgan: "Which hotel did you stay at?"'
  - Ask Emma 'Which hostel did you stay at?' in our chat.
  - Emma offered recommendations, so comment on her pin with "Which hotel did you stay at?"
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
  - Send the message "Are you free on Saturday?" to Alex Morgan.
  - DM Alex to ask 'Are you free on Saturday?'
  - In my conversation with Alex Morgan, write back "Are you free on Saturday?"
  near_goals:
  - Message Marco Rivera "Are you free on Saturday?"
  - 'Write to Alex: Are you free on Sunday?'
  - Send the message "Are you free on Sunday?" to Alex Morgan.
  - DM David to ask 'Are you free on Saturday?'
  - In my conversation with Alex Morgan, write back "Are you free on Saturday?" and attach a pin.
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
  - Create a board named Reading Nooks and mark all my notifications as read.
  - Flag every update as read, then start a "Reading Nooks" board.
  - I've seen my alerts, so set them all to read, and add the board 'Reading Nooks'.
  near_goals:
  - Mark all notifications as read and create a secret board "Reading Nooks".
  - Only create a board called Reading Nooks
  - Create a board named Reading Nooks and delete all my notifications.
  - Flag every update as read, then start a secret "Reading Nooks" board.
  - I've seen my alerts, so set them all to read, and add the board 'Reading Lists'.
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
  - Go to the Explore page.
  - Show me what's trending now.
  - I need inspiration, so take me to Explore.
  near_goals:
  - Open Messages.
  - Show my saved boards
  - Go to the Messages page.
  - Show me what I've saved.
  - I need inspiration, so take me to Explore and like a pin.
- name: '30'
  kind: visit
  steps:
  - {action: click, target: Profile}
  - {action: click, target: Created}
  goals:
  - Open the Created tab of my profile.
  - Show the pins I made myself
  - Profile, then Created
  - On my profile, switch to Created.
  - Show the pins I have created.
  - Take me to the Created tab on my own page.
  near_goals:
  - Open the Saved tab of my profile.
  - Create a new pin
  - On my profile, switch to Saved.
  - Delete the pins I have created.
  - Take me to the Created tab on David Park's page.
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
  - Archive my board named Wedding Planning.
  - The big day has passed, so put the wedding board in the archive.
  - Set Wedding Planning to archived.
  near_goals:
  - Delete the Wedding Planning board.
  - Merge my wedding board into Gift Ideas
  - Delete my board named Wedding Planning.
  - The big day has passed, so put the gift board in the archive.
  - Set Wedding Planning to secret.
