# Model-labelled. README.md names the application.
application: linkedin
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Like, row: Emily Watson}
  goals:
  - Like Emily Watson's post.
  - Give the GlobalTalent hiring announcement a thumbs up
  - like what the recruiter posted
  - Add a like to the post by Emily Watson.
  - Give a thumbs-up to the GlobalTalent hiring announcement.
  - The recruiter Emily says they are hiring; please like that post.
  near_goals:
  - Repost Emily Watson's post.
  - like what Lisa Thompson posted
  - Add a like to the post by Priya Patel.
  - Take back my thumbs-up on the GlobalTalent hiring announcement.
  - The recruiter Emily says they are hiring; please repost that post.
- name: '2'
  steps:
  - {action: hover, target: Like, row: Emily Watson}
  - {action: click, target: 👏}
  goals:
  - React with 👏 to Emily Watson's post.
  - Applaud the GlobalTalent hiring post
  - use the celebrate reaction on Emily's update
  - Leave the Celebrate reaction on Emily Watson's post.
  - Applaud the GlobalTalent hiring post with the clapping emoji.
  - React to Emily's "We are hiring!" update with 👏.
  near_goals:
  - React with ❤️ to Emily Watson's post.
  - Applaud Priya's paper announcement
  - Leave the Love reaction on Emily Watson's post.
  - Applaud the distributed systems post with the clapping emoji.
  - React to Emily's "We are hiring!" update with 👏 and repost it.
- name: '3'
  steps:
  - {action: click, target: Repost, row: Marcus Johnson}
  - {action: click, target: 'Repost #4'}
  goals:
  - Repost Marcus Johnson's post.
  - Share the distributed systems tips to my feed as they are
  - instant repost of Marcus's "5 things" post
  - Repost what Marcus Johnson wrote, without adding any thoughts.
  - Reshare the post on distributed systems with my network.
  - The CloudScale backend engineer's post is worth spreading, so share it to my feed.
  near_goals:
  - Like Marcus Johnson's post.
  - Share the design systems guide to my feed
  - Repost what Marcus Johnson wrote, adding the thought "So true".
  - Reshare the post on scalable NLP with my network.
  - The CloudScale backend engineer's post is worth spreading, so send it in a message.
- name: '4'
  steps:
  - {action: click, target: hover gray rounded full text lucide ellipsis, row: 3 days ago · 🌎}
  - {action: click, target: Delete post}
  goals:
  - Delete my post that starts "After 3 years at TechCorp".
  - Take down what I wrote about still learning at TechCorp
  - remove my post from 3 days ago
  - Delete the post I wrote about 3 years at TechCorp.
  - Take down my "After 3 years at TechCorp" update.
  - I regret my post about still learning something new every week, so remove it.
  near_goals:
  - Edit my post that starts "After 3 years at TechCorp".
  - Take down my question about state management
  - Edit the post I wrote about 3 years at TechCorp.
  - Take down the comment on my "After 3 years at TechCorp" update.
  - I regret my post about hiring frontend engineers, so remove it.
- name: '5'
  steps:
  - {action: click, target: My Network}
  - {action: click, target: Accept, row: James Rodriguez}
  goals:
  - Accept James Rodriguez's invitation.
  - Say yes to the FinanceApp VP who wants to connect
  - 'My Network: click Accept for James'
  - In My Network, accept the invitation from James Rodriguez.
  - Approve the connection request from FinanceApp's VP of Engineering.
  - I know James Rodriguez, so say yes to his request to connect.
  near_goals:
  - Ignore James Rodriguez's invitation.
  - Say yes to the DevTools founder who wants to connect
  - In My Network, ignore the invitation from James Rodriguez.
  - Approve the connection request from DevTools Inc's CEO.
  - I know James Rodriguez, so say yes to his request to connect and message him.
- name: '6'
  steps:
  - {action: click, target: My Network}
  - {action: click, target: Ignore, row: Emily Watson}
  goals:
  - Ignore the invitation from Emily Watson.
  - Decline the recruiter's connection request
  - not interested in connecting with Emily, dismiss her invite
  near_goals:
  - Accept the invitation from Emily Watson.
  - Block Emily Watson
- name: '7'
  steps:
  - {action: click, target: My Network}
  - {action: click, target: absolute top right black text white rounded full, row: Kevin Wu}
  goals:
  - Dismiss Kevin Wu from People you may know.
  - Stop suggesting Kevin Wu to me
  - hide the suggestion card for the DevTools CEO
  - Dismiss the suggestion to connect with Kevin Wu.
  - Stop recommending the founder of DevTools Inc to me.
  - Remove Kevin Wu from my suggested people.
  near_goals:
  - Ignore Kevin Wu's invitation.
  - Stop suggesting James Rodriguez to me
  - Accept the suggestion to connect with Kevin Wu.
  - Stop recommending the recruiter at GlobalTalent to me.
  - Remove Kevin Wu from my connections.
- name: '8'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: 'DevOps Engineer CloudScale Chicago, IL (Hybrid) 3 days ago'}
  - {action: click, target: Save}
  goals:
  - Save the DevOps Engineer job.
  - Bookmark CloudScale's opening in Chicago
  - keep the devops role for later
  - Save CloudScale's DevOps Engineer job.
  - Bookmark the hybrid DevOps role in Chicago for later.
  - Add the DevOps Engineer opening to my saved jobs.
  near_goals:
  - Apply to the DevOps Engineer job.
  - Bookmark the opening in Seattle
  - Apply to CloudScale's DevOps Engineer job.
  - Bookmark the Product Designer role in Seattle for later.
  - Remove the DevOps Engineer opening from my saved jobs.
- name: '9'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: 'Product Designer DesignStudio Seattle, WA 5 days ago'}
  - {action: click, target: Follow}
  goals:
  - Follow the company behind the Product Designer job.
  - Follow DesignStudio
  - I want updates from the employer hiring a product designer in Seattle
  - Follow DesignStudio from its Product Designer listing.
  - Subscribe to updates from the firm hiring a Product Designer in Seattle.
  - I like their work, so start following DesignStudio.
  near_goals:
  - Save the Product Designer job.
  - Unfollow DesignStudio
  - Unfollow DesignStudio from its Product Designer listing.
  - Subscribe to updates from the firm hiring a UX Researcher in New York.
  - I like their work, so start following DesignStudio and save their job.
- name: '10'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: 'Data Analyst AnalyticsCo San Francisco, CA 1 day ago'}
  - {action: click, target: Apply}
  goals:
  - Apply to the Data Analyst job.
  - Put in my application at AnalyticsCo
  - go for the data analyst role in San Francisco, apply
  - Apply for the Data Analyst job at AnalyticsCo.
  - Send in my application for the San Francisco data analyst role.
  - Put me forward as a candidate for the Data Analyst opening.
  near_goals:
  - Save the Data Analyst job.
  - Put in my application at BrandFirst
  - Save the Data Analyst job at AnalyticsCo.
  - Withdraw my application for the San Francisco data analyst role.
  - Put me forward as a candidate for the Data Engineer opening.
- name: '11'
  steps:
  - {action: click, target: 5 Notifications}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Get rid of the unread count on my notifications
  - I'm caught up on alerts, mark them read
  - Go to Notifications and mark all as read.
  - I have seen my 5 new alerts, so flag them as read.
  - Set every notification to read.
  near_goals:
  - Mark all messages as read.
  - Turn off my notifications
  - Go to Messaging and mark all as read.
  - I have seen my 5 new alerts, so delete them.
  - Set every notification to unread.
- name: '13'
  steps:
  - {action: click, target: Alex Morgan}
  - {action: hover, target: Python 12 endorsements}
  - {action: click, target: text gray hover red opacity group transition lucide}
  goals:
  - Remove Python from my skills.
  - I don't want Python listed on my profile any more
  - 'delete skill: Python'
  - In the Skills section of my profile, remove Python.
  - I no longer use Python, so drop that skill.
  - Delete my skill that has 12 endorsements.
  near_goals:
  - Add Python to my skills.
  - 'delete skill: Node.js'
  - In the Skills section of my profile, add Python.
  - I no longer use React, so drop that skill.
  - Delete my skill that has 12 endorsements and the one that has 15.
- name: '14'
  steps:
  - {action: click, target: Alex Morgan}
  - {action: hover, target: De Anza College AA Liberal Arts 2014}
  - {action: click, target: text gray hover red lucide trash}
  goals:
  - Delete De Anza College from my education.
  - Take my liberal arts associate degree off my profile
  - drop the 2014 education entry
  - Delete the De Anza College entry under Education.
  - Take my AA Liberal Arts degree off my profile.
  - Get rid of the 2014 school entry on my profile.
  near_goals:
  - Delete Stanford University from my education.
  - Change the year of my De Anza degree
  - Edit the De Anza College entry under Education.
  - Take my BS Computer Science degree off my profile.
  - Get rid of the 2014 job entry on my profile.
- name: '15'
  steps:
  - {action: click, target: Start a post}
  - {action: type, target: 'What do you want to talk about?', value: We are hiring two frontend engineers!}
  - {action: click, target: Post}
  goals:
  - Post "We are hiring two frontend engineers!"
  - 'Tell my network: We are hiring two frontend engineers!'
  - new feed update saying We are hiring two frontend engineers!
  - Start a post saying "We are hiring two frontend engineers!" and publish it.
  - 'Announce on my feed: We are hiring two frontend engineers!'
  - Share the update 'We are hiring two frontend engineers!' with my network.
  near_goals:
  - Message Sarah "We are hiring two frontend engineers!"
  - 'Tell my network: We are hiring two backend engineers!'
  - Start a post saying "We are hiring two backend engineers!" and publish it.
  - 'Announce in a message to David Chen: We are hiring two frontend engineers!'
  - Share the update 'We are hiring two frontend engineers!' with my network and attach a photo.
- name: '16'
  steps:
  - {action: click, target: Comment, row: Marcus Johnson}
  - {action: type, target: Add a comment..., value: 'Great list, thanks for sharing.'}
  - {action: press, target: Add a comment..., value: Enter}
  goals:
  - Comment "Great list, thanks for sharing." on Marcus Johnson's post.
  - Under the distributed systems post, write Great list, thanks for sharing.
  - reply to Marcus's post with "Great list, thanks for sharing."
  - Add the comment "Great list, thanks for sharing." to the post by Marcus Johnson.
  - Respond to the "5 things I wish someone told me" post with 'Great list, thanks for sharing.'
  - 'Thank Marcus by writing under his post: Great list, thanks for sharing.'
  near_goals:
  - Message Marcus Johnson "Great list, thanks for sharing."
  - Under the design systems post, write Great list, thanks for sharing.
  - Add the comment "Great list, thanks for sharing." to the post by Emily Watson.
  - Repost the "5 things I wish someone told me" post with 'Great list, thanks for sharing.'
  - 'Thank Marcus by writing under his post: Great story, thanks for sharing.'
- name: '17'
  steps:
  - {action: click, target: Repost, row: Marcus Johnson}
  - {action: click, target: Share with thoughts}
  - {action: type, target: 'What do you want to say about this?', value: Required reading for backend folks}
  - {action: click, target: Post}
  goals:
  - Repost Marcus Johnson's post with the thoughts "Required reading for backend folks".
  - Share the distributed systems lessons, adding Required reading for backend folks
  - 'quote Marcus''s post: Required reading for backend folks'
  - Share Marcus Johnson's post with the thoughts 'Required reading for backend folks'.
  - Reshare the "5 things I wish" post, captioned "Required reading for backend folks".
  - Write Required reading for backend folks as my note on a repost of Marcus's post.
  near_goals:
  - Comment "Required reading for backend folks" on Marcus Johnson's post.
  - Repost the distributed systems lessons without adding anything
  - Share Priya Patel's post with the thoughts 'Required reading for backend folks'.
  - Reshare the "5 things I wish" post, captioned "Required reading for frontend folks".
  - Write Required reading for backend folks as my comment under Marcus's post.
- name: '18'
  steps:
  - {action: click, target: 2 Messaging}
  - {action: click, target: 'David Chen 3 days Great, I''ll send a calendar invite.'}
  - {action: type, target: 'Write a message... (Enter to send, Shift+Enter for new line)', value: Thursday works for me.}
  - {action: press, target: 'Write a message... (Enter to send, Shift+Enter for new line)', value: Enter}
  goals:
  - Send David Chen the message "Thursday works for me."
  - Answer David's chat with Thursday works for me.
  - 'DM David Chen: Thursday works for me.'
  - In Messaging, write "Thursday works for me." to David Chen.
  - David suggested a day, so answer him with 'Thursday works for me.'
  - 'Reply in the chat about the calendar invite with: Thursday works for me.'
  near_goals:
  - Send Priya Patel the message "Thursday works for me."
  - 'DM David Chen: Friday works for me.'
  - In Messaging, write "Thursday works for me." to Marcus Johnson.
  - David suggested a day, so answer him with 'Friday works for me.'
  - 'Reply in the chat about the calendar invite with an attachment and: Thursday works for me.'
- name: '19'
  steps:
  - {action: click, target: Alex Morgan}
  - {action: click, target: hover gray rounded full lucide pencil text}
  - {action: type, target: About, value: 'I build fast, accessible web apps.'}
  - {action: click, target: Save}
  goals:
  - Change my About section to "I build fast, accessible web apps."
  - 'Replace my profile summary with: I build fast, accessible web apps.'
  - new bio - I build fast, accessible web apps.
  - Edit the About section of my profile to read "I build fast, accessible web apps."
  - Replace my profile summary with 'I build fast, accessible web apps.'
  - 'My bio is too long, so rewrite it as: I build fast, accessible web apps.'
  near_goals:
  - Change my headline to "I build fast, accessible web apps."
  - 'Post: I build fast, accessible web apps.'
  - Edit the headline of my profile to read "I build fast, accessible web apps."
  - Replace my profile summary with 'I build fast, accessible mobile apps.'
  - 'My bio is too long, so publish a post saying: I build fast, accessible web apps.'
- name: '20'
  steps:
  - {action: click, target: Alex Morgan}
  - {action: click, target: hover gray rounded full lucide plus text, row: Experience}
  - {action: type, target: Title, value: Mentor}
  - {action: type, target: Company, value: Code Bridge}
  - {action: type, target: e.g. 2020-01, value: 2024-05}
  - {action: click, target: Save}
  goals:
  - 'Add experience: Mentor at Code Bridge, start date 2024-05.'
  - I've been a Mentor at Code Bridge since May 2024, put that on my profile
  - new position "Mentor", company "Code Bridge", from 2024-05
  - Add an experience with the title Mentor, the company Code Bridge and the start date 2024-05.
  - Since 2024-05 I have been a Mentor at Code Bridge; put that job on my profile.
  - 'List a new position in my work history: employer ''Code Bridge'', role ''Mentor'', from 2024-05.'
  near_goals:
  - 'Add experience: Mentor at Code Bridge, end date 2024-05.'
  - Add that I've been a Mentor at Code Bridge in Oakland since May 2024
  - Add an experience with the title Mentor, the company Code Bridge and the end date 2024-05.
  - Since 2023-05 I have been a Mentor at Code Bridge; put that job on my profile.
  - 'List a new position in my work history: employer ''Mentor'', role ''Code Bridge'', from 2024-05.'
- name: '21'
  steps:
  - {action: click, target: Alex Morgan}
  - {action: click, target: hover gray rounded full lucide plus text, row: Education}
  - {action: type, target: School, value: Georgia Tech}
  - {action: type, target: Degree, value: MS Computer Science}
  - {action: type, target: Year, value: '2022'}
  - {action: click, target: Save}
  goals:
  - 'Add education: Georgia Tech, MS Computer Science, 2022.'
  - I got an MS Computer Science from Georgia Tech in 2022; list it
  - put my 2022 "MS Computer Science" ("Georgia Tech") on the profile
  - Add an education entry with the school Georgia Tech, the degree MS Computer Science and the year 2022.
  - I earned an MS Computer Science at Georgia Tech in 2022; show that on my profile.
  - Put my 2022 'MS Computer Science' from 'Georgia Tech' among my studies.
  near_goals:
  - 'Add education: Georgia Tech, MS Computer Science, 2020.'
  - Change my Stanford entry to Georgia Tech, MS Computer Science, 2022
  - Add an education entry with the school Virginia Tech, the degree MS Computer Science and the year 2022.
  - I earned an MS Computer Science at Georgia Tech in 2020; show that on my profile.
  - Put my 2022 'MS Computer Science' from 'Georgia Tech' in place of Stanford among my studies.
- name: '22'
  steps:
  - {action: click, target: Alex Morgan}
  - {action: click, target: hover gray rounded full lucide plus text, row: Skills}
  - {action: type, target: Skill Name, value: Kubernetes}
  - {action: click, target: Save}
  goals:
  - Add the skill "Kubernetes".
  - Show on my profile that I know Kubernetes
  - skills + Kubernetes
  - Add Kubernetes to the Skills section of my profile.
  - I just got certified, so list 'Kubernetes' as a skill.
  - Include "Kubernetes" in my skills.
  near_goals:
  - Endorse Marcus for Kubernetes.
  - Add the skill "Docker".
  - Add Kubernetes to the About section of my profile.
  - I just got certified, so list 'Docker' as a skill.
  - Drop "Kubernetes" from my skills.
- name: '23'
  steps:
  - {action: click, target: My Network}
  - {action: click, target: Accept, row: Kevin Wu}
  - {action: click, target: Ignore, row: James Rodriguez}
  goals:
  - Accept Kevin Wu's invitation and ignore James Rodriguez's.
  - Connect with the startup founder who invited me, but decline the VP
  - 'invites: Kevin yes, James no'
  - Ignore the invitation from James Rodriguez and accept the one from Kevin Wu.
  - Approve the DevTools founder's connection request, but decline the FinanceApp VP's.
  - 'Go through my invites: say yes to Kevin and no to James.'
  near_goals:
  - Ignore Kevin Wu's invitation and accept James Rodriguez's.
  - Accept Kevin Wu's invitation
  - Accept the invitation from James Rodriguez and ignore the one from Kevin Wu.
  - Approve the DevTools founder's connection request, and approve the FinanceApp VP's.
  - 'Go through my invites: say yes to Kevin and no to Emily.'
- name: '24'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: 'UX Researcher InnovateTech New York, NY 6 days ago'}
  - {action: click, target: Save}
  - {action: click, target: Follow}
  goals:
  - Save the UX Researcher job and follow its company.
  - Bookmark the New York research role and follow InnovateTech
  - 'UX Researcher: save + follow employer'
  - Follow InnovateTech and save its UX Researcher job.
  - Bookmark the UX research role in New York and subscribe to the employer's updates.
  - Keep the UX Researcher opening for later, and start following the firm that posted it.
  near_goals:
  - Apply to the UX Researcher job and follow its company.
  - Bookmark the New York research role
  - Follow InnovateTech and apply to its UX Researcher job.
  - Bookmark the UX research role in New York and unsubscribe from the employer's updates.
  - Keep the Product Designer opening for later, and start following the firm that posted it.
- name: '25'
  steps:
  - {action: click, target: Alex Morgan}
  - {action: click, target: hover gray rounded full lucide plus text, row: Skills}
  - {action: type, target: Skill Name, value: Rust}
  - {action: click, target: Save}
  - {action: click, target: 5 Notifications}
  - {action: click, target: Mark all as read}
  goals:
  - Add the skill "Rust", then mark all notifications as read.
  - List Rust among my skills and clear my unread notifications
  - 'two things: new skill Rust; notifications all read'
  - Add Rust to my skills and mark all my notifications as read.
  - Flag every alert as read, and list 'Rust' as a skill on my profile.
  - Put "Rust" on my skill list, then set my 5 new notifications to read.
  near_goals:
  - Add the skill "Rust".
  - List Go among my skills and clear my unread notifications
  - Add Ruby to my skills and mark all my notifications as read.
  - Flag every message as read, and list 'Rust' as a skill on my profile.
  - Take "Rust" off my skill list, then set my 5 new notifications to read.
- name: '27'
  kind: compares
  steps:
  - {action: click, target: 2 Messaging}
  - {action: click, target: 'Marcus Johnson about 8 hours Good to know, thanks! I''ll'}
  - {action: type, target: 'Write a message... (Enter to send, Shift+Enter for new line)', value: Let me know how it goes.}
  - {action: press, target: 'Write a message... (Enter to send, Shift+Enter for new line)', value: Enter}
  goals:
  - Send "Let me know how it goes." in my most recent conversation.
  - Reply Let me know how it goes. in the chat with the newest message
  - 'latest active thread: write Let me know how it goes.'
  near_goals:
  - Send "Let me know how it goes." in my oldest conversation.
  - Comment Let me know how it goes. on the newest post
- name: '28'
  kind: every
  steps:
  - {action: click, target: My Network}
  - {action: click, target: Accept, row: Emily Watson}
  - {action: click, target: Accept, row: James Rodriguez}
  - {action: click, target: Accept}
  goals:
  - Accept all pending invitations.
  - Say yes to everyone who asked to connect
  - approve each connection request
  near_goals:
  - Ignore all pending invitations.
  - Send invitations to everyone suggested
- name: '29'
  kind: visit
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: Saved Jobs}
  goals:
  - Open Saved Jobs.
  - Show the openings I bookmarked
  - my saved job list
  - Go to Jobs and open Saved Jobs.
  - Show me the openings I have bookmarked.
  - Bring up my list of saved jobs.
  near_goals:
  - Open Applied Jobs.
  - Clear the openings I bookmarked
  - Go to Jobs and open Job Alerts.
  - Show me the posts I have bookmarked.
  - Empty my list of saved jobs.
- name: '31'
  kind: question
  steps:
  - {action: click, target: My Network}
  goals:
  - How many invitations are pending?
  - How many people are waiting to connect with me?
  answer: '3'
- name: '32'
  kind: question
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: 'DevOps Engineer CloudScale Chicago, IL (Hybrid) 3 days ago'}
  goals:
  - What is the salary range of the DevOps Engineer job?
  - How much does CloudScale's devops role pay?
  answer: $145,000 - $195,000/yr
- name: '33'
  steps:
  - {action: click, target: 👍 Like, row: Priya Patel}
  goals:
  - Unlike Priya Patel's post.
  - Take back my thumbs up on the NLP paper announcement
  - remove my reaction from Priya's update
  - Remove my like from the post by Priya Patel.
  - Take back my thumbs-up on the "Scalable NLP" paper announcement.
  - It was a slip, so undo my reaction to Priya's post.
  near_goals:
  - Repost Priya Patel's post.
  - remove my reaction from David's update
  - Remove my like from the post by Emily Watson.
  - Give my thumbs-up to the "Scalable NLP" paper announcement.
  - It was a slip, so undo my repost of Priya's post.
