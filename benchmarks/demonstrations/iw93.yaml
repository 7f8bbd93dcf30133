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
  - Subscribe me to the React patterns discussion.
  - I want to hear about new replies, so watch React Rob's thread on complex UX flows.
  - Sign me up for updates on the "React patterns for complex UX flows" thread.
  near_goals:
  - Bookmark "React patterns for complex UX flows".
  - Keep me notified about the React state management thread
  - Unsubscribe me from the React patterns discussion.
  - I want to add a new reply, so post in React Rob's thread on complex UX flows.
  - Sign me up for updates on the "Portfolio review" thread.
- name: '2'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: 'Bookmark #1'}
  goals:
  - Bookmark the discussion "React patterns for complex UX flows".
  - Save the complex UX flows thread for later
  - React Rob's thread belongs in my bookmarks.
  - Add a bookmark to the React patterns thread.
  - Save React Rob's discussion of complex UX flows for later.
  - Put "React patterns for complex UX flows" in my bookmarks.
  near_goals:
  - Remove the bookmark from "React patterns for complex UX flows".
  - Save the portfolio review thread for later
  - Add an upvote to the React patterns thread.
  - Save Mia's discussion of portfolios for later.
  - Take "React patterns for complex UX flows" out of my bookmarks.
- name: '3'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Upvote 0, row: React patterns for complex UX flows (share your}
  goals:
  - Upvote the opening post of "React patterns for complex UX flows".
  - Vote up React Rob's patterns thread
  - upvote Rob's question on complex UX flows
  - Upvote React Rob's original post in the React patterns discussion.
  - Vote up the first post of the thread about complex UX flows.
  - It's a good question, so give the React patterns discussion an upvote.
  near_goals:
  - Like the opening post of "React patterns for complex UX flows".
  - Vote up Dev Dan's reply in the React patterns thread
  - Upvote Dev Dan's reply in the React patterns discussion.
  - Vote down the first post of the thread about complex UX flows.
  - It's a good question, so give the React patterns discussion a bookmark.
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
  - In the React patterns thread, upvote the reply that starts "That route-per-step approach".
  - Vote up sample_user's reply in React Rob's discussion of UX flows.
  - Give my upvote to the 12:00 PM reply in the React patterns discussion.
  near_goals:
  - Like the reply "That route-per-step approach makes a lot of sense" in the React patterns discussion.
  - Vote up sample_user's response to Sara K. in the complex UX flows thread
  - In the React patterns thread, report the reply that starts "That route-per-step approach".
  - Vote up the opening post in React Rob's discussion of UX flows.
  - Give my upvote to the 10:15 AM reply in the React patterns discussion.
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
  - Post the reply "We keep wizard state in the URL" in the React patterns thread.
  - Answer React Rob's discussion with 'We keep wizard state in the URL'.
  - 'On the thread about complex UX flows, add the comment: We keep wizard state in the URL'
  near_goals:
  - Reply "We keep wizard state in the URL" to the State management in React discussion.
  - 'Privately message React Rob: We keep wizard state in the URL'
  - Post the reply "We keep wizard state in the store" in the React patterns thread.
  - Send React Rob a private message with 'We keep wizard state in the URL'.
  - 'On the thread about portfolio reviews, add the comment: We keep wizard state in the URL'
- name: '9'
  steps:
  - {action: click, target: 'Portfolio review thread: share your UX and frontend portfolios for'}
  - {action: type, target: Reply, value: 'Could someone review my case studies?'}
  - {action: click, target: Post reply}
  goals:
  - Post the reply "Could someone review my case studies?" in the Portfolio review thread.
  - 'Ask in Mia''s portfolio critique discussion: Could someone review my case studies?'
  - 'portfolio thread, reply: Could someone review my case studies?'
  - Reply to the Portfolio review thread with "Could someone review my case studies?"
  - I'd like feedback, so comment 'Could someone review my case studies?' on Mia the Career Coach's discussion.
  - Ask "Could someone review my case studies?" in the portfolio critique thread.
  near_goals:
  - Start a new discussion "Could someone review my case studies?"
  - 'Ask in the welcome thread: Could someone review my case studies?'
  - Reply to the React patterns thread with "Could someone review my case studies?"
  - I'd like feedback, so comment 'Could someone review my resume?' on Mia the Career Coach's discussion.
  - Ask "Could someone review my case studies?" in a new portfolio critique thread.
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
  - In the React patterns discussion, report the reply about multi-step onboarding with the reason Off topic.
  - Flag the 10:15 AM reply in React Rob's thread as off topic.
  - The "For multi-step onboarding" reply in the React patterns thread is off topic, so tell the moderators.
  near_goals:
  - Report Dev Dan's reply in the React patterns discussion as Harassment.
  - Flag Sara's answer in React Rob's thread for being off topic
  - In the React patterns discussion, report the reply about multi-step onboarding with the reason Spam.
  - Flag the opening post in React Rob's thread as off topic.
  - The "For multi-step onboarding" reply in the React patterns thread is off topic, so delete it.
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
  - Submit a Spam report on the React patterns discussion's first post, with the details Posted in three categories.
  - Flag React Rob's original post on UX flows as spam and note "Posted in three categories".
  - With the explanation 'Posted in three categories', report the post that opens the React patterns thread for spam.
  near_goals:
  - Report the opening post of the React patterns discussion as Other with details "Posted in three categories".
  - Reply to React Rob's thread with Posted in three categories
  - Submit an Off topic report on the React patterns discussion's first post, with the details Posted in three categories.
  - Flag React Rob's original post on UX flows as spam and note "Posted in two categories".
  - With the explanation 'Posted in three categories', report the last reply of the React patterns thread for spam.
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
  - Send a new message to CSS Mentor, subject "Grid question", message "Do you have time to look at my layout?"
  - Privately ask CSS Mentor 'Do you have time to look at my layout?' under the title 'Grid question'.
  - I'm stuck, so DM CSS Mentor "Do you have time to look at my layout?" with Grid question as the subject.
  near_goals:
  - Send JS Guru a message with subject "Grid question" and text "Do you have time to look at my layout?"
  - Start a discussion Grid question asking Do you have time to look at my layout?
  - Send a new message to CSS Mentor, subject "Do you have time to look at my layout?", message "Grid question"
  - Privately ask React Rob 'Do you have time to look at my layout?' under the title 'Grid question'.
  - I'm stuck, so DM CSS Mentor "Do you have time to look at my layout?" with Flexbox question as the subject.
- name: '15'
  steps:
  - {action: click, target: Topics}
  - {action: click, target: Follow, row: CSS}
  - {action: click, target: Follow, row: Responsive Design}
  goals:
  - Follow the topics CSS and Responsive Design.
  - Add the stylesheet tag and the responsive design tag to what I follow
  - follow Responsive Design + CSS
  - Follow Responsive Design and CSS on the Topics page.
  - Add the CSS and Responsive Design tags to those I follow.
  - I'm learning layout, so start following Cascading Style Sheets and Responsive Design.
  near_goals:
  - Follow the topics CSS and UX Design.
  - Follow CSS, Responsive Design and HTML
  - Unfollow Responsive Design and CSS on the Topics page.
  - Add the CSS and UX Design tags to those I follow.
  - I'm learning layout, so start following Cascading Style Sheets, React and Responsive Design.
- name: '16'
  steps:
  - {action: click, target: React patterns for complex UX flows (share your examples)}
  - {action: click, target: Like 0, row: React patterns for complex UX flows (share your}
  - {action: click, target: 'Subscribe #1'}
  goals:
  - Like the opening post of the React patterns discussion and subscribe to it.
  - Give React Rob's post a like and sign me up for that thread's updates
  - 'complex UX flows thread: subscribe, and like the first post'
  - Subscribe to the React patterns discussion and like its first post.
  - Give React Rob's original post on UX flows a like, and watch the thread.
  - Sign me up for updates on "React patterns for complex UX flows" and like the opening post.
  near_goals:
  - Upvote the opening post of the React patterns discussion and subscribe to it.
  - Give React Rob's post a like and bookmark that thread
  - Bookmark the React patterns discussion and like its first post.
  - Give React Rob's original post on UX flows an upvote, and watch the thread.
  - Sign me up for updates on "React patterns for complex UX flows" and like the latest reply.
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
  - Follow the UX Design topic and bookmark "React patterns for complex UX flows".
  - Save React Rob's thread for later and start following the UX Design tag.
  - Add UX Design to my followed topics and the React patterns thread to my bookmarks.
  near_goals:
  - Bookmark the React patterns discussion and follow the React topic.
  - Subscribe to React Rob's thread, then follow the UX Design tag
  - Follow the Responsive Design topic and bookmark "React patterns for complex UX flows".
  - Save React Rob's thread for later and stop following the UX Design tag.
  - Add UX Design to my followed topics and the React patterns thread to my subscriptions.
- name: '18'
  kind: visit
  steps:
  - {action: click, target: Latest}
  goals:
  - Show the Latest discussions.
  - What's newest on the forum? Switch the feed to that
  - home feed, Latest tab
  - Switch the discussion list to Latest.
  - I'd like to see the newest threads.
  - Bring up the most recent discussions so I can catch up.
  near_goals:
  - Show the Popular discussions.
  - Open my bookmarked discussions
  - Switch the discussion list to Trending.
  - I'd like to see the oldest threads.
  - Bookmark the most recent discussions so I can catch up.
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
  - Open the React patterns discussion and sort its replies as Chronological.
  - Show the answers in React Rob's thread in the order they were posted.
  - I want to read the thread on complex UX flows chronologically.
  near_goals:
  - View the replies of the React patterns discussion Threaded.
  - Show the portfolio thread in time order
  - Open the Portfolio review discussion and sort its replies as Chronological.
  - Show the answers in React Rob's thread in the order of their votes.
  - I want to read the thread on complex UX flows chronologically and subscribe to it.
- name: '21'
  kind: visit
  steps:
  - {action: click, target: Topics}
  - {action: click, target: Following}
  goals:
  - Open the Following tab in Topics.
  - Show the tags I follow
  - my followed topics
  - Go to Topics and switch to Following.
  - Show me which topics I follow.
  - Bring up the list of my followed tags.
  near_goals:
  - Open the Explore tab in Topics.
  - Follow all the topics
  - Go to Messages and switch to Sent.
  - Show me which discussions I bookmarked.
  - Add CSS to the list of my followed tags.
