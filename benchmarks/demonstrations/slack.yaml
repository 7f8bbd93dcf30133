# Model-labelled. README.md names the application.
application: slack
demonstrations:
- name: '1'
  steps:
  - {action: click, target: 🔕 DND Off}
  goals:
  - Turn on Do Not Disturb.
  - Put me in DND mode
  - I need to focus, switch do not disturb on.
  near_goals:
  - Turn off Do Not Disturb.
  - Set my status message to Do Not Disturb
- name: '2'
  steps:
  - {action: click, target: ★}
  goals:
  - 'Unstar #general.'
  - Take general out of my favourites
  - 'Click the star beside # general to remove it from Starred.'
  near_goals:
  - 'Leave #general.'
  - Take engineering out of my favourites
- name: '3'
  steps:
  - {action: click, target: '# design'}
  - {action: click, target: ☆}
  goals:
  - 'Star the #design channel.'
  - Add design to my favourite channels
  - 'I use #design daily, so keep it under Starred'
  near_goals:
  - 'Mute the #design channel.'
  - Add random to my favourite channels
- name: '4'
  steps:
  - {action: click, target: Browse channels}
  - {action: click, target: Join}
  goals:
  - 'Join the #marketing channel.'
  - Add me to marketing
  - Browse channels and join the one about marketing campaigns.
  near_goals:
  - 'Create a #marketing channel.'
  - Take me out of marketing
- name: '5'
  steps:
  - {action: hover, target: John Smith about 23 hours ago Thanks Mike! Had a}
  - {action: click, target: More actions}
  - {action: click, target: Delete message}
  - {action: click, target: Delete}
  goals:
  - 'Delete my message about hiking in #general.'
  - Remove the thanks I posted to Mike in general
  - Take down my "Thanks Mike!" post.
  near_goals:
  - 'Pin my message about hiking in #general.'
  - Delete Mike's good morning message in general
- name: '6'
  steps:
  - {action: hover, target: 'Lisa Anderson about 20 hours ago Reminder: Team building event'}
  - {action: click, target: More actions}
  - {action: click, target: Pin to channel}
  goals:
  - 'Pin Lisa Anderson''s team building reminder to #general.'
  - Make sure the post about Friday's event is pinned
  - pin Lisa's RSVP message
  near_goals:
  - Bookmark Lisa Anderson's team building reminder.
  - Make sure the post about Q4 numbers is pinned
- name: '7'
  steps:
  - {action: hover, target: Alex Kim 🔴 about 3 hours ago New blog post}
  - {action: click, target: Bookmark}
  goals:
  - Bookmark Alex Kim's message about the new blog post.
  - Save the blog announcement for later
  - 'No time to read Alex''s link in #general now; bookmark it.'
  near_goals:
  - Pin Alex Kim's message about the new blog post.
  - Save Tom's Q4 message for later
- name: '8'
  steps:
  - {action: hover, target: Tom Wilson about 4 hours ago Great Q4 numbers everyone!}
  - {action: click, target: 👍}
  goals:
  - React with 👍 to Tom Wilson's Q4 message.
  - Give the sales numbers post a thumbs up
  - thumbs-up Tom's message in general
  near_goals:
  - React with ❤️ to Tom Wilson's Q4 message.
  - Give the blog announcement a thumbs up
- name: '9'
  steps:
  - {action: click, target: 🎉 4}
  goals:
  - Remove my 🎉 reaction from Lisa's reminder.
  - Take back the party emoji I put on the team building post
  - Undo my 🎉 on the Friday event message.
  near_goals:
  - Add a 🎉 reaction to Lisa's reminder.
  - Take back the wave I put on Mike's greeting
- name: '10'
  steps:
  - {action: click, target: 🔔}
  - {action: check, target: Mentions only, value: 'on'}
  goals:
  - Set notifications to Mentions only.
  - Only alert me when someone @-mentions me
  - Click the bell and choose Mentions only.
  near_goals:
  - Set notifications to All messages.
  - Open my mentions
- name: '11'
  steps:
  - {action: click, target: 🔔}
  - {action: check, target: Nothing, value: 'on'}
  goals:
  - Set notifications to Nothing.
  - I don't want alerts for any message; change the notification preference
  - 'notification level: none'
  near_goals:
  - Set notifications to Mentions only.
  - Alert me for every message
- name: '12'
  steps:
  - {action: click, target: Add a reaction, row: about 23 hours ago}
  - {action: click, target: 👏}
  goals:
  - Add a 👏 reaction to my hiking message.
  - Put a clapping emoji on my "Thanks Mike!" post
  - 'In #general, react with applause to John Smith''s message about hiking.'
  near_goals:
  - Add a 👋 reaction to my hiking message.
  - Put a clapping emoji on Mike's good morning post
- name: '13'
  steps:
  - {action: type, target: 'Message #general', value: The office is closed on Monday}
  - {action: click, target: Send message}
  goals:
  - 'Send "The office is closed on Monday" in #general.'
  - 'Announce to the whole company: The office is closed on Monday'
  - 'post in general: The office is closed on Monday'
  near_goals:
  - 'Send "The office is closed on Monday" in #random.'
  - Set the topic of general to The office is closed on Monday
- name: '14'
  steps:
  - {action: click, target: '# engineering'}
  - {action: type, target: 'Message #engineering', value: Deploy freeze starts at 5pm}
  - {action: press, target: 'Message #engineering', value: Enter}
  goals:
  - 'Post "Deploy freeze starts at 5pm" in #engineering.'
  - 'Let the engineers'' channel know: Deploy freeze starts at 5pm'
  - Go to engineering and write 'Deploy freeze starts at 5pm'.
  near_goals:
  - 'Post "Deploy freeze starts at 5pm" in #engineering and pin it.'
  - 'DM Emily: Deploy freeze starts at 5pm'
- name: '15'
  steps:
  - {action: click, target: Sarah Sarah}
  - {action: type, target: Message @Sarah, value: 'Can you send me the icon set?'}
  - {action: click, target: Send message}
  goals:
  - Send Sarah a direct message "Can you send me the icon set?"
  - 'Ask Sarah Johnson privately: Can you send me the icon set?'
  - DM Sarah - Can you send me the icon set?
  near_goals:
  - Send Emily a direct message "Can you send me the icon set?"
  - 'Ask in #design: Can you send me the icon set?'
- name: '16'
  steps:
  - {action: hover, target: ▾ Channels}
  - {action: click, target: +}
  - {action: type, target: e.g. marketing, value: book-club}
  - {action: type, target: 'What''s this channel about?', value: Monthly reads and reviews}
  - {action: click, target: Create}
  goals:
  - Create a channel "book-club" with the description "Monthly reads and reviews".
  - Start a public book-club channel described as Monthly reads and reviews
  - 'We readers need a home. New channel: book-club, about: Monthly reads and reviews'
  near_goals:
  - Create a private channel "book-club" with the description "Monthly reads and reviews".
  - Join the book-club channel, the one described as Monthly reads and reviews
- name: '17'
  steps:
  - {action: hover, target: ▾ Channels}
  - {action: click, target: +}
  - {action: type, target: e.g. marketing, value: hiring-panel}
  - {action: check, target: Make private, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Create a private channel named "hiring-panel".
  - Set up an invite-only channel hiring-panel
  - new channel hiring-panel, make it private
  near_goals:
  - Create a public channel named "hiring-panel".
  - Set up an invite-only channel hiring-panel and add Lisa
- name: '18'
  steps:
  - {action: click, target: Company-wide announcements}
  - {action: type, target: Add a topic, value: All-hands on Thursday}
  - {action: press, target: Add a topic, value: Enter}
  goals:
  - 'Change the topic of #general to "All-hands on Thursday".'
  - Replace general's header line Company-wide announcements with All-hands on Thursday
  - '#general topic: All-hands on Thursday'
  near_goals:
  - 'Post "All-hands on Thursday" in #general.'
  - '#engineering topic: All-hands on Thursday'
- name: '19'
  steps:
  - {action: click, target: John In a meeting until 3pm}
  - {action: click, target: Edit Profile}
  - {action: type, target: Title, value: Staff Engineer}
  - {action: click, target: Save Changes}
  goals:
  - Change my profile title to "Staff Engineer".
  - I got promoted! My job is now Staff Engineer, update my profile
  - Edit Profile, set Title to Staff Engineer, save.
  near_goals:
  - Change my status message to "Staff Engineer".
  - My job is now Principal Engineer, update my profile
- name: '20'
  steps:
  - {action: click, target: John In a meeting until 3pm}
  - {action: click, target: Edit Profile}
  - {action: click, target: 🤒}
  - {action: type, target: 'What''s your status?', value: Out sick today}
  - {action: click, target: Save Changes}
  goals:
  - Set my status to 🤒 "Out sick today".
  - Show Out sick today next to my name, with the thermometer face
  - 'status: Out sick today, sick emoji'
  near_goals:
  - Set my status to 🏠 "Out sick today".
  - 'Tell #general 🤒 Out sick today'
- name: '21'
  steps:
  - {action: click, target: John In a meeting until 3pm}
  - {action: click, target: Edit Profile}
  - {action: type, target: Display Name, value: Johnny}
  - {action: type, target: Time Zone, value: Europe/Lisbon}
  - {action: click, target: Save Changes}
  goals:
  - Set my display name to "Johnny" and my time zone to "Europe/Lisbon".
  - 'I''ve moved: use Europe/Lisbon for my clock, and show me as Johnny'
  - 'Profile: nickname Johnny, timezone Europe/Lisbon.'
  near_goals:
  - Set my full name to "Johnny" and my time zone to "Europe/Lisbon".
  - Only change my time zone to Europe/Lisbon
- name: '22'
  steps:
  - {action: hover, target: 'Lisa Anderson about 20 hours ago Reminder: Team building event'}
  - {action: click, target: Reply in thread}
  - {action: type, target: Reply, value: I'll be there}
  - {action: press, target: Reply, value: Enter}
  goals:
  - Reply "I'll be there" in the thread of Lisa's reminder.
  - RSVP under the team building post with I'll be there
  - 'Answer the Friday event thread: I''ll be there'
  near_goals:
  - DM Lisa "I'll be there".
  - Reply I'll be there in the thread of Sarah's mockups post
- name: '23'
  steps:
  - {action: hover, target: John Smith about 23 hours ago Thanks Mike! Had a}
  - {action: click, target: More actions}
  - {action: click, target: Edit message}
  - {action: type, target: about 23 hours ago, value: 'Thanks Mike, great weekend here too'}
  - {action: press, target: about 23 hours ago, value: Enter}
  goals:
  - Edit my hiking message to "Thanks Mike, great weekend here too".
  - Reword what I wrote to Mike in general so it reads Thanks Mike, great weekend here too
  - 'Replace the text of my #general post with ''Thanks Mike, great weekend here too''.'
  near_goals:
  - 'Post a new message in #general: "Thanks Mike, great weekend here too".'
  - Reply in Mike's thread with Thanks Mike, great weekend here too
- name: '24'
  steps:
  - {action: click, target: Emily Emily}
  - {action: type, target: Message @Emily, value: Stepping out for an hour}
  - {action: click, target: Send message}
  - {action: click, target: 🔕 DND Off}
  goals:
  - DM Emily "Stepping out for an hour" and turn on Do Not Disturb.
  - Tell Emily Stepping out for an hour, then put me on DND
  - Go DND, and message Emily Davis 'Stepping out for an hour'.
  near_goals:
  - DM Mike "Stepping out for an hour" and turn on Do Not Disturb.
  - Tell Emily Stepping out for an hour, nothing else
- name: '25'
  steps:
  - {action: click, target: '# engineering'}
  - {action: hover, target: Emily Davis about 2 hours ago Looks great! I have}
  - {action: click, target: 👀}
  - {action: type, target: 'Message #engineering', value: Caching notes are in the wiki}
  - {action: click, target: Send message}
  goals:
  - 'In #engineering react 👀 to Emily''s caching message and post "Caching notes are in the wiki".'
  - Put the eyes emoji on Emily's questions about the caching layer, then tell that channel Caching notes are in the wiki
  - 'engineering: send ''Caching notes are in the wiki'', plus 👀 on Emily''s "Looks great!"'
  near_goals:
  - 'In #engineering react 👍 to Emily''s caching message and post "Caching notes are in the wiki".'
  - Put the eyes emoji on Emily's caching questions, then DM her Caching notes are in the wiki
- name: '26'
  steps:
  - {action: hover, target: Mike Chen 📅 1 day ago Good morning team! Hope}
  - {action: click, target: Bookmark}
  - {action: hover, target: Sarah Johnson about 5 hours ago Just shared the new}
  - {action: click, target: More actions}
  - {action: click, target: Pin to channel}
  goals:
  - Bookmark Mike's good morning message and pin Sarah's mockups message.
  - In general, save Mike's greeting for me and pin the design mockups post
  - Pin Sarah's request for feedback; also bookmark "Good morning team!"
  near_goals:
  - Pin Mike's good morning message and bookmark Sarah's mockups message.
  - Bookmark both Mike's greeting and the design mockups post
- name: '27'
  kind: compares
  steps:
  - {action: click, target: '# engineering'}
  - {action: hover, target: John Smith 30 minutes ago Perfect timing! We can integrate}
  - {action: click, target: More actions}
  - {action: click, target: Delete message}
  - {action: click, target: Delete}
  goals:
  - 'Delete my most recent message in #engineering.'
  - Unsend the last thing I said in the engineering channel
  - The newest post in engineering was a mistake, remove it.
  near_goals:
  - 'Delete my oldest message in #engineering.'
  - Unsend the last thing I said in the design channel
- name: '28'
  kind: compares
  steps:
  - {action: click, target: '# engineering'}
  - {action: hover, target: Sarah Johnson about 1 hour ago The new UI components}
  - {action: click, target: Bookmark}
  goals:
  - 'Bookmark the latest message in #engineering that isn''t mine.'
  - Save the newest post from a colleague in engineering for later
  - In engineering, bookmark the most recent message written by someone else.
  near_goals:
  - 'Bookmark the earliest message in #engineering that isn''t mine.'
  - Pin the newest post from a colleague in engineering
- name: '29'
  kind: visit
  steps:
  - {action: click, target: Mentions & reactions}
  goals:
  - Open Mentions & reactions.
  - Show where people have tagged me
  - my mentions
  near_goals:
  - Open Threads.
  - Only notify me about mentions
- name: '30'
  kind: visit
  steps:
  - {action: click, target: Search}
  - {action: type, target: 'Search messages, channels, and people...', value: coffee}
  - {action: press, target: 'Search messages, channels, and people...', value: Enter}
  goals:
  - Search for "coffee".
  - Find the chat about coffee
  - Look up messages mentioning coffee.
  near_goals:
  - Search for "standup".
  - 'Post coffee in #random'
- name: '31'
  kind: visit
  steps:
  - {action: click, target: '# engineering'}
  - {action: click, target: View pinned messages}
  goals:
  - 'View the pinned messages of #engineering.'
  - Show what's been pinned in the engineers' channel
  - engineering pins
  near_goals:
  - 'View the pinned messages of #design.'
  - Show who is in the engineering channel
- name: '32'
  kind: question
  steps:
  - {action: click, target: View members}
  goals:
  - 'How many members does #general have?'
  - Count the people in the general channel
  answer: '8'
- name: '34'
  kind: question
  steps:
  - {action: click, target: '# general #2'}
  goals:
  - 'Who created #general?'
  - Which person set up the general channel?
  answer: John Smith
