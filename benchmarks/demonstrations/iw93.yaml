# Model-labelled. README.md names the application.
application: iw93
demonstrations:
- name: '1'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: 'Subscribe #1'}
  goals:
  - Subscribe to "React patterns for complex UX flows".
  - Keep me notified about React Rob's patterns thread
  - Open the React patterns discussion and click Subscribe.
  near_goals:
  - Bookmark "React patterns for complex UX flows".
  - Keep me notified about the React state management thread
- name: '2'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: 'Bookmark #1'}
  goals:
  - Bookmark the discussion "React patterns for complex UX flows".
  - Save the complex UX flows thread for later
  - React Rob's thread belongs in my bookmarks.
  near_goals:
  - Remove the bookmark from "React patterns for complex UX flows".
  - Save the portfolio review thread for later
- name: '3'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Upvote 0, row: React patterns for complex UX flows (share your}
  goals:
  - Upvote the opening post of "React patterns for complex UX flows".
  - Vote up React Rob's patterns thread
  - upvote Rob's question on complex UX flows
  near_goals:
  - Like the opening post of "React patterns for complex UX flows".
  - Vote up Dev Dan's reply in the React patterns thread
- name: '4'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Upvote 0, row: 'Feb 18, 2026, 10:45 AM'}
  goals:
  - Upvote Sara K.'s reply in the React patterns discussion.
  - In the complex UX flows thread, vote up the answer about modelling flows as state machines
  - Sara's answer to React Rob deserves an upvote.
  near_goals:
  - Report Sara K.'s reply in the React patterns discussion.
  - In the complex UX flows thread, vote up the answer about focus management
- name: '5'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Upvote 0, row: 'Feb 18, 2026, 12:00 PM'}
  goals:
  - Upvote the reply "That route-per-step approach makes a lot of sense" in the React patterns discussion.
  - Vote up sample_user's response to Dev Dan in the complex UX flows thread
  - 'React patterns thread: upvote the 12:00 PM reply.'
  near_goals:
  - Like the reply "That route-per-step approach makes a lot of sense" in the React patterns discussion.
  - Vote up sample_user's response to Sara K. in the complex UX flows thread
- name: '6'
  steps:
  - {action: click, target: Topics}
  - {action: click, target: Follow, row: React}
  goals:
  - Follow the React topic.
  - Add the React tag to the ones I follow
  - Topics > React > Follow
  near_goals:
  - Unfollow the React topic.
  - Follow the member React Rob
- name: '7'
  steps:
  - {action: click, target: Topics}
  - {action: click, target: Follow, row: Career Advice}
  goals:
  - Follow the topic Career Advice.
  - Keep me up with the tag about job searches and salary negotiation
  - I'm job hunting, so follow career advice.
  near_goals:
  - Follow the topic Portfolio Review.
  - Just open the Career Advice tag
- name: '8'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: type, target: Reply, value: We keep wizard state in the URL}
  - {action: click, target: Post reply}
  goals:
  - Reply "We keep wizard state in the URL" to the React patterns discussion.
  - Answer React Rob's thread with We keep wizard state in the URL
  - 'add to the complex UX flows discussion: We keep wizard state in the URL'
  near_goals:
  - Reply "We keep wizard state in the URL" to the State management in React discussion.
  - 'Privately message React Rob: We keep wizard state in the URL'
- name: '9'
  steps:
  - {action: click, target: 'Portfolio review thread: share your UX and frontend portfolios for'}
  - {action: type, target: Reply, value: 'Could someone review my case studies?'}
  - {action: click, target: Post reply}
  goals:
  - Post the reply "Could someone review my case studies?" in the Portfolio review thread.
  - 'Ask in Mia''s portfolio critique discussion: Could someone review my case studies?'
  - 'portfolio thread, reply: Could someone review my case studies?'
  near_goals:
  - Start a new discussion "Could someone review my case studies?"
  - 'Ask in the welcome thread: Could someone review my case studies?'
- name: '10'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Report, row: 'Feb 18, 2026, 10:15 AM'}
  - {action: select, target: Reason, value: Off topic}
  - {action: click, target: Submit report}
  goals:
  - Report Dev Dan's reply in the React patterns discussion as Off topic.
  - Flag the multi-step onboarding answer in React Rob's thread for being off topic
  - Dan's post in the complex UX flows thread is off topic; tell the moderators.
  near_goals:
  - Report Dev Dan's reply in the React patterns discussion as Harassment.
  - Flag Sara's answer in React Rob's thread for being off topic
- name: '11'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Report, row: React patterns for complex UX flows (share your}
  - {action: select, target: Reason, value: Spam}
  - {action: type, target: Additional details (optional), value: Posted in three categories}
  - {action: click, target: Submit report}
  goals:
  - Report the opening post of the React patterns discussion as Spam with details "Posted in three categories".
  - Flag React Rob's thread as spam, noting Posted in three categories
  - 'spam report on Rob''s complex UX flows post: Posted in three categories'
  near_goals:
  - Report the opening post of the React patterns discussion as Other with details "Posted in three categories".
  - Reply to React Rob's thread with Posted in three categories
- name: '12'
  steps:
  - {action: click, target: Open user menu U}
  - {action: click, target: Messages}
  - {action: select, target: To, value: CSS Mentor}
  - {action: type, target: Subject, value: Grid question}
  - {action: type, target: Message, value: 'Do you have time to look at my layout?'}
  - {action: click, target: Send message}
  goals:
  - Send CSS Mentor a message with subject "Grid question" and text "Do you have time to look at my layout?"
  - Privately ask CSS Mentor Do you have time to look at my layout? under the heading Grid question
  - 'PM to CSS Mentor. Subject: Grid question. Body: Do you have time to look at my layout?'
  near_goals:
  - Send JS Guru a message with subject "Grid question" and text "Do you have time to look at my layout?"
  - Start a discussion Grid question asking Do you have time to look at my layout?
- name: '15'
  steps:
  - {action: click, target: Topics}
  - {action: click, target: Follow, row: CSS}
  - {action: click, target: Follow, row: Responsive Design}
  goals:
  - Follow the topics CSS and Responsive Design.
  - Add the stylesheet tag and the responsive design tag to what I follow
  - follow Responsive Design + CSS
  near_goals:
  - Follow the topics CSS and UX Design.
  - Follow CSS, Responsive Design and HTML
- name: '16'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Like 0, row: React patterns for complex UX flows (share your}
  - {action: click, target: 'Subscribe #1'}
  goals:
  - Like the opening post of the React patterns discussion and subscribe to it.
  - Give React Rob's post a like and sign me up for that thread's updates
  - 'complex UX flows thread: subscribe, and like the first post'
  near_goals:
  - Upvote the opening post of the React patterns discussion and subscribe to it.
  - Give React Rob's post a like and bookmark that thread
- name: '17'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: 'Bookmark #1'}
  - {action: click, target: Topics}
  - {action: click, target: Follow, row: UX Design}
  goals:
  - Bookmark the React patterns discussion and follow the UX Design topic.
  - Save React Rob's thread, then start following the UX Design tag
  - Follow UX Design; also bookmark the complex UX flows thread.
  near_goals:
  - Bookmark the React patterns discussion and follow the React topic.
  - Subscribe to React Rob's thread, then follow the UX Design tag
- name: '18'
  kind: visit
  steps:
  - {action: click, target: Latest}
  goals:
  - Show the Latest discussions.
  - What's newest on the forum? Switch the feed to that
  - home feed, Latest tab
  near_goals:
  - Show the Popular discussions.
  - Open my bookmarked discussions
- name: '19'
  kind: question
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Dev Dan}
  goals:
  - When did Dev Dan join?
  - Since when has Dev Dan been a member?
  answer: Jun 2020
- name: '20'
  kind: visit
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Chronological}
  goals:
  - View the replies of the React patterns discussion in Chronological order.
  - Show React Rob's thread in time order rather than nested
  - Open the complex UX flows thread and click Chronological.
  near_goals:
  - View the replies of the React patterns discussion Threaded.
  - Show the portfolio thread in time order
- name: '21'
  kind: visit
  steps:
  - {action: click, target: Topics}
  - {action: click, target: Following}
  goals:
  - Open the Following tab in Topics.
  - Show the tags I follow
  - my followed topics
  near_goals:
  - Open the Explore tab in Topics.
  - Follow all the topics
