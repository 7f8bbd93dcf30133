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
  near_goals:
  - Repost Emily Watson's post.
  - like what Lisa Thompson posted
- name: '2'
  steps:
  - {action: hover, target: Like, row: Emily Watson}
  - {action: click, target: 👏}
  goals:
  - React with 👏 to Emily Watson's post.
  - Applaud the GlobalTalent hiring post
  - use the celebrate reaction on Emily's update
  near_goals:
  - React with ❤️ to Emily Watson's post.
  - Applaud Priya's paper announcement
- name: '3'
  steps:
  - {action: click, target: Repost, row: Marcus Johnson}
  - {action: click, target: 'Repost #4'}
  goals:
  - Repost Marcus Johnson's post.
  - Share the distributed systems tips to my feed as they are
  - instant repost of Marcus's "5 things" post
  near_goals:
  - Like Marcus Johnson's post.
  - Share the design systems guide to my feed
- name: '4'
  steps:
  - {action: click, target: hover gray rounded full text lucide ellipsis, row: 3 days ago · 🌎}
  - {action: click, target: Delete post}
  goals:
  - Delete my post that starts "After 3 years at TechCorp".
  - Take down what I wrote about still learning at TechCorp
  - remove my post from 3 days ago
  near_goals:
  - Edit my post that starts "After 3 years at TechCorp".
  - Take down my question about state management
- name: '5'
  steps:
  - {action: click, target: My Network}
  - {action: click, target: Accept, row: James Rodriguez}
  goals:
  - Accept James Rodriguez's invitation.
  - Say yes to the FinanceApp VP who wants to connect
  - 'My Network: click Accept for James'
  near_goals:
  - Ignore James Rodriguez's invitation.
  - Say yes to the DevTools founder who wants to connect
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
  near_goals:
  - Ignore Kevin Wu's invitation.
  - Stop suggesting James Rodriguez to me
- name: '8'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: 'DevOps Engineer CloudScale Chicago, IL (Hybrid) 3 days ago'}
  - {action: click, target: Save}
  goals:
  - Save the DevOps Engineer job.
  - Bookmark CloudScale's opening in Chicago
  - keep the devops role for later
  near_goals:
  - Apply to the DevOps Engineer job.
  - Bookmark the opening in Seattle
- name: '9'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: 'Product Designer DesignStudio Seattle, WA 5 days ago'}
  - {action: click, target: Follow}
  goals:
  - Follow the company behind the Product Designer job.
  - Follow DesignStudio
  - I want updates from the employer hiring a product designer in Seattle
  near_goals:
  - Save the Product Designer job.
  - Unfollow DesignStudio
- name: '10'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: 'Data Analyst AnalyticsCo San Francisco, CA 1 day ago'}
  - {action: click, target: Apply}
  goals:
  - Apply to the Data Analyst job.
  - Put in my application at AnalyticsCo
  - go for the data analyst role in San Francisco, apply
  near_goals:
  - Save the Data Analyst job.
  - Put in my application at BrandFirst
- name: '11'
  steps:
  - {action: click, target: 5 Notifications}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Get rid of the unread count on my notifications
  - I'm caught up on alerts, mark them read
  near_goals:
  - Mark all messages as read.
  - Turn off my notifications
- name: '13'
  steps:
  - {action: click, target: Alex Morgan}
  - {action: hover, target: Python 12 endorsements}
  - {action: click, target: text gray hover red opacity group transition lucide}
  goals:
  - Remove Python from my skills.
  - I don't want Python listed on my profile any more
  - 'delete skill: Python'
  near_goals:
  - Add Python to my skills.
  - 'delete skill: Node.js'
- name: '14'
  steps:
  - {action: click, target: Alex Morgan}
  - {action: hover, target: De Anza College AA Liberal Arts 2014}
  - {action: click, target: text gray hover red lucide trash}
  goals:
  - Delete De Anza College from my education.
  - Take my liberal arts associate degree off my profile
  - drop the 2014 education entry
  near_goals:
  - Delete Stanford University from my education.
  - Change the year of my De Anza degree
- name: '15'
  steps:
  - {action: click, target: Start a post}
  - {action: type, target: 'What do you want to talk about?', value: We are hiring two frontend engineers!}
  - {action: click, target: Post}
  goals:
  - Post "We are hiring two frontend engineers!"
  - 'Tell my network: We are hiring two frontend engineers!'
  - new feed update saying We are hiring two frontend engineers!
  near_goals:
  - Message Sarah "We are hiring two frontend engineers!"
  - 'Tell my network: We are hiring two backend engineers!'
- name: '16'
  steps:
  - {action: click, target: Comment, row: Marcus Johnson}
  - {action: type, target: Add a comment..., value: 'Great list, thanks for sharing.'}
  - {action: press, target: Add a comment..., value: Enter}
  goals:
  - Comment "Great list, thanks for sharing." on Marcus Johnson's post.
  - Under the distributed systems post, write Great list, thanks for sharing.
  - reply to Marcus's post with "Great list, thanks for sharing."
  near_goals:
  - Message Marcus Johnson "Great list, thanks for sharing."
  - Under the design systems post, write Great list, thanks for sharing.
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
  near_goals:
  - Comment "Required reading for backend folks" on Marcus Johnson's post.
  - Repost the distributed systems lessons without adding anything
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
  near_goals:
  - Send Priya Patel the message "Thursday works for me."
  - 'DM David Chen: Friday works for me.'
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
  near_goals:
  - Change my headline to "I build fast, accessible web apps."
  - 'Post: I build fast, accessible web apps.'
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
  near_goals:
  - 'Add experience: Mentor at Code Bridge, end date 2024-05.'
  - Add that I've been a Mentor at Code Bridge in Oakland since May 2024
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
  near_goals:
  - 'Add education: Georgia Tech, MS Computer Science, 2020.'
  - Change my Stanford entry to Georgia Tech, MS Computer Science, 2022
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
  near_goals:
  - Endorse Marcus for Kubernetes.
  - Add the skill "Docker".
- name: '23'
  steps:
  - {action: click, target: My Network}
  - {action: click, target: Accept, row: Kevin Wu}
  - {action: click, target: Ignore, row: James Rodriguez}
  goals:
  - Accept Kevin Wu's invitation and ignore James Rodriguez's.
  - Connect with the startup founder who invited me, but decline the VP
  - 'invites: Kevin yes, James no'
  near_goals:
  - Ignore Kevin Wu's invitation and accept James Rodriguez's.
  - Accept Kevin Wu's invitation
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
  near_goals:
  - Apply to the UX Researcher job and follow its company.
  - Bookmark the New York research role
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
  near_goals:
  - Add the skill "Rust".
  - List Go among my skills and clear my unread notifications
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
  near_goals:
  - Open Applied Jobs.
  - Clear the openings I bookmarked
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
  near_goals:
  - Repost Priya Patel's post.
  - remove my reaction from David's update
