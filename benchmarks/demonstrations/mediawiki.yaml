# Model-labelled. README.md names the application.
application: mediawiki
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Gull Island}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: The island is closed during nesting season.}
  - {action: type, target: 'Summary:', value: closure notice}
  - {action: click, target: Save changes}
  goals:
  - Replace the text of Gull Island with "The island is closed during nesting season." and the summary "closure notice".
  - 'Make the Gull Island article read: The island is closed during nesting season. Describe the edit as closure notice'
  - Gull Island, new content 'The island is closed during nesting season.', edit summary 'closure notice'
  - Edit Gull Island to read "The island is closed during nesting season." and give the summary "closure notice".
  - With the edit note 'closure notice', overwrite the Gull Island article with 'The island is closed during nesting season.'
  - Rewrite the Gull Island page as "The island is closed during nesting season.", describing the change as closure notice.
  near_goals:
  - Post "The island is closed during nesting season." on Gull Island's talk page with the summary "closure notice".
  - Gull Island, new content 'closure notice', edit summary 'The island is closed during nesting season.'
  - Edit Gull Island to read "The island is open during nesting season." and give the summary "closure notice".
  - With the edit note 'closure notice', overwrite the Gull Island talk page with 'The island is closed during nesting season.'
  - Rewrite the Gull Island page as "The island is closed during nesting season.", describing the change as closure notice and marking it minor.
- name: '2'
  steps:
  - {action: click, target: Corn Exchange}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: 'Built in 1862, now a concert hall.'}
  - {action: check, target: This is a minor edit, value: 'on'}
  - {action: click, target: Save changes}
  goals:
  - Set the text of Corn Exchange to "Built in 1862, now a concert hall." as a minor edit.
  - Rewrite the corn exchange article as Built in 1862, now a concert hall. Mark it minor
  - Open Corn Exchange, edit, overwrite with 'Built in 1862, now a concert hall.', tick minor edit and save.
  - Make a minor edit to Corn Exchange so that it reads "Built in 1862, now a concert hall."
  - Overwrite the Corn Exchange article with 'Built in 1862, now a concert hall.' and flag the change as minor.
  - Save "Built in 1862, now a concert hall." as the whole content of Corn Exchange, marked as a minor change.
  near_goals:
  - Set the text of St Brannock Church to "Built in 1862, now a concert hall." as a minor edit.
  - Rewrite the corn exchange article as Built in 1862, now a concert hall. Don't mark it minor
  - Make a minor edit to Corn Exchange so that it reads "Built in 1826, now a concert hall."
  - Overwrite the Corn Exchange article with 'Built in 1862, now a concert hall.' and do not flag the change as minor.
  - Save "Built in 1862, now a concert hall." as the whole content of Gull Island, marked as a minor change.
- name: '3'
  steps:
  - {action: click, target: River Aller}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: The Aller is 31 km long.}
  - {action: check, target: Watch this page, value: 'off'}
  - {action: click, target: Save changes}
  goals:
  - Replace River Aller's text with "The Aller is 31 km long." without watching the page.
  - The river article should just say The Aller is 31 km long. Keep it off my watchlist
  - 'River Aller: overwrite with ''The Aller is 31 km long.'', Watch this page unticked'
  - Edit River Aller to read "The Aller is 31 km long." and untick Watch this page.
  - Keeping it off my watchlist, overwrite the River Aller article with 'The Aller is 31 km long.'
  - Rewrite the River Aller page as "The Aller is 31 km long."; I don't want to follow it afterwards.
  near_goals:
  - Replace River Aller's text with "The Aller is 31 km long." and watch the page.
  - The river article should just say The Aller is 46 km long. Keep it off my watchlist
  - Edit River Aller to read "The Aller is 31 km long." and tick Watch this page.
  - Keeping it off my watchlist, overwrite the River Aller article with 'The Aller is 13 km long.'
  - Rewrite the River Aller talk page as "The Aller is 31 km long."; I don't want to follow it afterwards.
- name: '4'
  steps:
  - {action: click, target: Samuel Trent}
  - {action: click, target: Watch}
  goals:
  - Watch the page Samuel Trent.
  - Put Samuel Trent on my watchlist
  - I want to follow changes to the Samuel Trent article.
  near_goals:
  - Take Samuel Trent off my watchlist
  - Protect the page Samuel Trent.
- name: '8'
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'Real name: Real name is optional. If provided, it may', value: Alex Morgan}
  - {action: click, target: Save}
  goals:
  - Set my real name to "Alex Morgan".
  - Put Alex Morgan in my profile as my actual name
  - 'preferences: real name Alex Morgan'
  - In Preferences, enter Alex Morgan as my real name.
  - I want credit for my work, so save 'Alex Morgan' as my real name.
  - Put the full name "Alex Morgan" in my account settings.
  near_goals:
  - Set my signature to "Alex Morgan".
  - Change my username to Alex Morgan
  - In Preferences, enter Alex Morgan as my signature.
  - I want credit for my work, so save 'Alex Moran' as my real name.
  - Put the full name "Alex Morgan" and a new email in my account settings.
- name: '9'
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'New signature:', value: Alex M.}
  - {action: click, target: Save}
  goals:
  - Change my signature to "Alex M."
  - I want my talk posts signed Alex M.
  - In Preferences, enter Alex M. as the new signature and save.
  - In Preferences, set my new signature to "Alex M."
  - Have my talk page comments signed 'Alex M.' from now on.
  - Use Alex M. as my wiki signature.
  near_goals:
  - Change my real name to "Alex M."
  - I want my talk posts signed A. Morgan
  - In Preferences, set my real name to "Alex M."
  - Have my talk page comments signed 'Alex P.' from now on.
  - Use Alex M. as my wiki signature and treat it as wikitext.
- name: '10'
  steps:
  - {action: click, target: Preferences}
  - {action: check, target: She edits wiki pages, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Choose "She edits wiki pages" in my preferences.
  - Have the wiki refer to me as she
  - use feminine pronouns for me
  near_goals:
  - Have the wiki refer to me as he
  - use gender-neutral pronouns for me
- name: '11'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Mark all edits minor by default, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Mark all edits minor by default".
  - My edits should count as minor unless I say otherwise
  - I mostly fix typos, so make minor the default for my edits.
  - In the Editing preferences, tick "Mark all edits minor by default".
  - I mostly fix typos, so have my edits flagged as minor automatically.
  - Make minor the default for every edit of mine.
  near_goals:
  - Stop marking my edits minor by default
  - Hide minor edits from recent changes.
  - In the Editing preferences, untick "Mark all edits minor by default".
  - I mostly fix typos, so have my edits previewed automatically.
  - Make minor the default for every edit of mine and hide such edits from my watchlist.
- name: '13'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Hide minor edits from the watchlist, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Hide minor edits from the watchlist in my preferences.
  - I never want to see minor changes on my watchlist
  - Preferences, Watchlist tab, tick hide minor edits, save.
  - Enable the preference "Hide minor edits from the watchlist".
  - Change my settings so that my watchlist stops showing minor changes.
  - There is too much noise, so always leave minor edits out of my watchlist.
  near_goals:
  - Hide bot edits from the watchlist in my preferences.
  - I never want to see minor changes in Recent changes
  - Enable the preference "Hide bot edits from the watchlist".
  - Change my settings so that my watchlist starts showing minor changes.
  - There is too much noise, so always leave minor edits out of recent changes.
- name: '15'
  steps:
  - {action: click, target: Gull Island}
  - {action: click, target: Discussion}
  - {action: type, target: Wikitext source editor, value: The area figure needs a source.}
  - {action: click, target: Save page}
  goals:
  - Create the discussion page of Gull Island with "The area figure needs a source."
  - 'Leave a note on Gull Island''s talk page: The area figure needs a source.'
  - start Talk:Gull Island with 'The area figure needs a source.'
  - Create Talk:Gull Island with the text "The area figure needs a source."
  - Start the talk page for Gull Island by writing 'The area figure needs a source.'
  - I doubt a number, so put "The area figure needs a source." on Gull Island's discussion page.
  near_goals:
  - Replace the Gull Island article with "The area figure needs a source."
  - 'Leave a note on River Aller''s talk page: The area figure needs a source.'
  - Create Talk:Corn Exchange with the text "The area figure needs a source."
  - Start the talk page for Gull Island by writing 'The height figure needs a source.'
  - I doubt a number, so put "The area figure needs a source." on Gull Island's article page.
- name: '16'
  steps:
  - {action: click, target: Mark this page as patrolled}
  goals:
  - Mark the Main Page as patrolled.
  - I've reviewed the front page, flag it patrolled
  - patrol the main page
  - On the Main Page, mark the page as patrolled.
  - I have checked the wiki's front page, so flag it as patrolled.
  - Patrol the Main Page.
  near_goals:
  - Protect the Main Page.
  - patrol the Gull Island page
  - On the Main Page, mark the page as protected.
  - I have checked the Gull Island page, so flag it as patrolled.
  - Patrol and watch the Main Page.
- name: '17'
  kind: visit
  steps:
  - {action: click, target: Great Flood of 1953}
  - {action: click, target: View history}
  goals:
  - View the history of Great Flood of 1953.
  - Show me past revisions of the flood article
  - edit history for the 1953 flood
  - Open the revision history of the Great Flood of 1953 page.
  - Show me who has edited the article on the 1953 flood.
  - List the past edits to "Great Flood of 1953".
  near_goals:
  - Revert the last revision of the flood article
  - View the history of Herring Festival.
  - Open the discussion of the Great Flood of 1953 page.
  - Show me who has edited the article on the River Aller.
  - Revert the past edits to "Great Flood of 1953".
- name: '18'
  kind: visit
  steps:
  - {action: click, target: Eastmere Lighthouse}
  - {action: click, target: What links here}
  goals:
  - Open "What links here" for Eastmere Lighthouse.
  - List the pages that point to the lighthouse article
  - lighthouse backlinks
  near_goals:
  - List the pages that point to the Corn Exchange article
  - Open "Page information" for Eastmere Lighthouse.
- name: '19'
  kind: visit
  steps:
  - {action: click, target: Recent changes}
  goals:
  - Open Recent changes.
  - Show the latest edits on the wiki
  - I've been away, bring up what was changed lately across the site.
  near_goals:
  - Open my watchlist.
  - Show only my own contributions
- name: '101'
  steps:
  - {action: click, target: Harbour Railway}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: The line closed in 1964.}
  - {action: click, target: Save changes}
  goals:
  - Replace the text of the Harbour Railway page with "The line closed in 1964."
  - 'The railway article should say only: The line closed in 1964.'
  - Most of the Harbour Railway article is unsourced, as the talk shows. Rewrite it as "The line closed in 1964."
  - Overwrite Harbour Railway with "The line closed in 1964.", no summary needed
  near_goals:
  - Put "The line closed in 1964." on the Harbour Railway discussion page.
  - 'The lighthouse article should say only: The line closed in 1964.'
  - Overwrite Harbour Railway with "The line closed in 1964.", as a minor edit
- name: '102'
  steps:
  - {action: click, target: Harbour Railway}
  - {action: click, target: Discussion}
  - {action: type, target: Wikitext source editor, value: The line closed in 1964.}
  - {action: click, target: Save page}
  goals:
  - Create the discussion page of Harbour Railway with the text "The line closed in 1964."
  - 'Leave a note for the other editors of the railway article: The line closed in 1964.'
  - Don't touch the Harbour Railway article itself; just post "The line closed in 1964." on its talk page.
  - Talk:Harbour Railway - write The line closed in 1964.
  near_goals:
  - Replace the text of Harbour Railway with "The line closed in 1964."
  - 'Leave a note for the other editors of the flood article: The line closed in 1964.'
  - Talk:Harbour Railway - write The line opened in 1964.
- name: '103'
  steps:
  - {action: click, target: Harbour Railway}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: The line closed in 1964.}
  - {action: type, target: 'Summary:', value: shorten article}
  - {action: check, target: This is a minor edit, value: 'on'}
  - {action: click, target: Save changes}
  goals:
  - Edit Harbour Railway to read "The line closed in 1964." with the summary "shorten article", as a minor edit.
  - Cut the railway article down to "The line closed in 1964." Give shorten article as the reason and flag it as a small change.
  - Nobody reads the long version. Make the Harbour Railway text "The line closed in 1964.", a minor edit summarised as shorten article.
  - 'Minor edit on Harbour Railway, summary: shorten article, new text: The line closed in 1964.'
  near_goals:
  - Edit Harbour Railway to read "shorten article" with the summary "The line closed in 1964.", as a minor edit.
  - Cut the railway article down to "The line closed in 1964." Give shorten article as the reason and don't flag it as a small change.
  - 'Minor edit on Harbour Railway, summary: fix typo, new text: The line closed in 1964.'
- name: '104'
  steps:
  - {action: click, target: Herring Festival}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: Held every September on the quay.}
  - {action: type, target: 'Summary:', value: new dates}
  - {action: click, target: Save changes}
  goals:
  - Set the text of Herring Festival to "Held every September on the quay." with the summary "new dates".
  - Rewrite the fish festival article as "Held every September on the quay." and note new dates as the reason
  - The council moved it. Replace the Herring Festival page with "Held every September on the quay.", summary new dates, and leave it watched.
  - 'Herring Festival, edit summary new dates, full text: Held every September on the quay.'
  near_goals:
  - Set the text of Corn Exchange to "Held every September on the quay." with the summary "new dates".
  - The council moved it. Replace the Herring Festival page with "Held every September on the quay.", summary new dates, and don't watch it.
  - 'Herring Festival, minor edit, summary new dates, full text: Held every September on the quay.'
- name: '105'
  steps:
  - {action: click, target: Herring Festival}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: Held every September on the quay.}
  - {action: type, target: 'Summary:', value: new dates}
  - {action: check, target: Watch this page, value: 'off'}
  - {action: click, target: Save changes}
  goals:
  - Change Herring Festival to "Held every September on the quay.", summary "new dates", with Watch this page unticked.
  - Rewrite the festival article as "Held every September on the quay." giving new dates as the reason; I don't want to follow it afterwards
  - 'My watchlist is long enough, so don''t add to it when you replace the Herring Festival text with "Held every September on the quay." (summary: new dates).'
  - Without watching it, and with summary new dates, make Herring Festival read Held every September on the quay.
  near_goals:
  - Change Herring Festival to "Held every September on the quay.", summary "new dates", with Watch this page ticked.
  - Rewrite the festival article as "Held every August on the quay." giving new dates as the reason; I don't want to follow it afterwards
  - Without watching it, and with summary new dates, make the Herring Festival talk page read Held every September on the quay.
- name: '108'
  steps:
  - {action: click, target: Margaret Ellery}
  - {action: click, target: Watch}
  goals:
  - Watch the page Margaret Ellery.
  - Keep me posted on changes to the Ellery biography
  - Someone vandalised Samuel Trent last week and Margaret Ellery may be next, so put her page on my watchlist.
  - follow Margaret Ellery
  near_goals:
  - Unwatch the page Margaret Ellery.
  - Keep me posted on changes to the Trent biography
  - protect Margaret Ellery
- name: '109'
  steps:
  - {action: click, target: St Brannock Church}
  - {action: click, target: Watch}
  goals:
  - Add St Brannock Church to my watchlist.
  - I want to follow the church article
  - I'm writing a parish history — watch St Brannock Church for me, without editing it.
  - Could you star the St Brannock page so I see its edits?
  near_goals:
  - Remove St Brannock Church from my watchlist.
  - I want to follow the lighthouse article
  - I'm writing a parish history — watch St Brannock Church and Corn Exchange for me.
- name: '110'
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'Real name: Real name is optional. If provided, it may', value: Robin Hale}
  - {action: click, target: Save}
  goals:
  - Set my real name to "Robin Hale".
  - Credit my work to my actual name, Robin Hale
  - 'My signature is fine, but my real name is missing from my account: it''s "Robin Hale".'
  - Preferences, real name Robin Hale
  near_goals:
  - Set my signature to "Robin Hale".
  - Create an account for Robin Hale
  - Preferences, real name Robin Hale, described as "he"
- name: '111'
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'New signature:', value: Robin Hale}
  - {action: click, target: Save}
  goals:
  - Change my signature to "Robin Hale".
  - Sign my talk page posts as Robin Hale
  - '"Admin" sounds unfriendly in discussions, so make my signature "Robin Hale".'
  - 'new sig: Robin Hale, not treated as wikitext'
  near_goals:
  - Change my real name to "Robin Hale".
  - Sign my talk page posts as Robin Hall
  - 'new sig: Robin Hale, treated as wikitext'
- name: '112'
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'Real name: Real name is optional. If provided, it may', value: Robin Hale}
  - {action: check, target: He edits wiki pages, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Set my real name to "Robin Hale" and choose "He edits wiki pages".
  - My name is Robin Hale and the wiki should refer to me as a man
  - People keep guessing wrong. Put Robin Hale as my real name and use masculine pronouns for me.
  - 'Profile: he/him, real name "Robin Hale"'
  near_goals:
  - Set my real name to "Robin Hale" and choose "She edits wiki pages".
  - People keep guessing wrong. Put Robin Hale as my real name.
  - 'Profile: he/him, signature "Robin Hale"'
- name: '113'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Recent changes}
  - {action: type, target: 'Days to show in recent changes: Maximum 90 days', value: '30'}
  - {action: click, target: Save}
  goals:
  - Set the days to show in recent changes to 30.
  - Make the list of the wiki's latest edits go back 30 days for me
  - I only log in monthly, so Recent changes should cover 30 days. Leave the watchlist as is.
  - 'recent changes preference: 30 days'
  near_goals:
  - Set the days to show in watchlist to 30.
  - Make the list of the wiki's latest edits go back 60 days for me
  - 'recent changes preference: 30 edits'
- name: '114'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: type, target: 'Days to show in watchlist: Maximum 90 days', value: '30'}
  - {action: click, target: Save}
  goals:
  - Set the days to show in my watchlist to 30.
  - I want to see 30 days of activity on the pages I follow
  - I'm off sailing for a month — extend my watchlist period to 30 days.
  - 'Watchlist: 30 days, still 250 changes at most.'
  near_goals:
  - Set the days to show in recent changes to 30.
  - I want to see at most 30 changes on the pages I follow
  - 'Watchlist: 30 days, 500 changes at most.'
- name: '115'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Recent changes}
  - {action: type, target: 'Number of edits to show in recent changes, page histories,', value: '30'}
  - {action: click, target: Save}
  goals:
  - Set the number of edits to show in recent changes, page histories and logs to 30.
  - List 30 revisions at a time in page histories by default
  - Fifty is too many on my tablet; show 30 edits in recent changes.
  - 'default edit count for logs and histories: 30'
  near_goals:
  - Set the maximum number of changes to show in the watchlist to 30.
  - List 100 revisions at a time in page histories by default
  - Seven is too few for me; show 30 days in recent changes.
- name: '116'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: type, target: 'Days to show in watchlist: Maximum 90 days', value: '14'}
  - {action: type, target: 'Maximum number of changes to show in watchlist: Maximum number:', value: '80'}
  - {action: click, target: Save}
  goals:
  - Show 14 days and a maximum of 80 changes in my watchlist.
  - For pages I follow, look back two weeks but list no more than 80 edits
  - My watchlist loads slowly and misses things. Cap it at 80 changes over 14 days.
  - 'watchlist limits: 80 entries, 14 days'
  near_goals:
  - Show 80 days and a maximum of 14 changes in my watchlist.
  - My watchlist loads slowly. Cap it at 80 changes.
  - 'recent changes limits: 80 entries, 14 days'
- name: '117'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Recent changes}
  - {action: check, target: Hide minor edits from recent changes, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Hide minor edits from recent changes.
  - I don't want small fixes cluttering the site-wide list of latest edits
  - I still want them on my watchlist, but filter minor edits out of Recent changes.
  - 'Preferences: no minor edits in recent changes, please.'
  near_goals:
  - Hide minor edits from the watchlist.
  - I still want them in Recent changes, but filter minor edits out of my watchlist.
  - 'Preferences: no patrolled edits in recent changes, please.'
- name: '118'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Recent changes}
  - {action: check, target: Hide patrolled edits from recent changes, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Hide patrolled edits from recent changes".
  - Leave out already-reviewed edits from the wiki's latest changes list
  - I'm on vandal duty this week, so Recent changes should show me only unpatrolled edits.
  - 'recent changes: hide patrolled edits'
  near_goals:
  - Turn on "Hide patrolled pages from new page list".
  - Leave out already-reviewed edits from my followed pages list
  - 'recent changes: hide patrolled and minor edits'
- name: '119'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Hide patrolled edits from the watchlist, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Hide patrolled edits from the watchlist.
  - On pages I follow, skip edits that someone has already checked
  - No point reviewing things twice — drop patrolled edits from my watchlist.
  - My watchlist should list unpatrolled edits only.
  near_goals:
  - Hide patrolled edits from recent changes.
  - On pages I follow, skip edits by people who aren't logged in
  - My watchlist should list patrolled edits too.
- name: '120'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Hide bot edits from the watchlist, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Hide bot edits from the watchlist.
  - Stop showing automated changes among the pages I follow
  - The link fixer floods my watchlist. Filter out bots, but keep my own edits visible.
  - no bots on my watchlist please
  near_goals:
  - Hide anonymous edits from the watchlist.
  - The link fixer floods my watchlist. Filter out bots, and my own edits too.
  - show bots on my watchlist please
- name: '121'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Hide bot edits from the watchlist, value: 'on'}
  - {action: check, target: Hide my edits from the watchlist, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Hide bot edits and my edits from the watchlist.
  - On followed pages, leave out automated changes and whatever I did myself
  - I only care what other humans do, so filter both me and the bots out of my watchlist.
  - 'Watchlist: hide own edits, hide bots'
  near_goals:
  - Hide bot edits and minor edits from the watchlist.
  - On followed pages, leave out whatever I did myself
  - 'Watchlist: hide own edits, hide bots, hide anonymous users'
- name: '122'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Add pages and files I edit to my watchlist, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off "Add pages and files I edit to my watchlist".
  - Stop automatically following every article I change
  - I fix a lot of typos. Don't auto-watch pages I edit, though ones I create should still be watched.
  - disable watch-on-edit
  near_goals:
  - Turn on "Hide my edits from the watchlist".
  - Stop automatically following every article I create
  - enable watch-on-edit
- name: '123'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Add pages and files I move to my watchlist, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Add pages and files I move to my watchlist".
  - Whenever I rename an article, follow it automatically
  - People sometimes revert my page moves, so auto-watch anything I move.
  - Watch moved pages by default.
  near_goals:
  - Turn on "Add pages and files I delete to my watchlist".
  - Whenever I roll back an article, follow it automatically
  - Don't watch moved pages by default.
- name: '124'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Add pages and files I delete to my watchlist, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add pages and files I delete to my watchlist automatically.
  - When I remove an article, start following its title
  - Spammers keep recreating things — set my preferences to watch whatever I delete.
  - auto-watch on delete, please
  near_goals:
  - Add pages and files I move to my watchlist automatically.
  - Remove the deleted articles from my watchlist
  - auto-watch on delete and on move, please
- name: '125'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: check, target: Timeless (Preview), value: 'on'}
  - {action: click, target: Save}
  goals:
  - Change my skin to Timeless.
  - Give the wiki the Timeless look for me
  - Vector is awkward on my phone, so switch me to the Timeless theme.
  - Timeless skin, with responsive mode left on.
  near_goals:
  - Change my skin to MonoBook.
  - Timeless is awkward on my phone, so switch me to the Vector 2022 theme.
  - Timeless skin, with responsive mode off.
- name: '126'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: check, target: MonoBook (Preview), value: 'on'}
  - {action: check, target: Show hidden categories, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Select the MonoBook skin and turn on Show hidden categories.
  - Use the MonoBook theme for me and let me see the categories that are normally hidden
  - 'I''m doing maintenance the old way: MonoBook, with hidden categories displayed.'
  - hidden categories visible + MonoBook skin
  near_goals:
  - Select the Timeless skin and turn on Show hidden categories.
  - Use the MonoBook theme for me
  - hidden categories invisible + MonoBook skin
- name: '127'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: click, target: 'Thumbnail size: 300px'}
  - {action: click, target: 180px}
  - {action: click, target: Save}
  goals:
  - Set my thumbnail size to 180px.
  - Shrink the little pictures in articles to 180 pixels for me
  - The lighthouse photo crowds out the text, so use 180px thumbnails.
  - 'Appearance preferences: thumbnails 180px'
  near_goals:
  - Set my thumbnail size to 120px.
  - Shrink the pictures on file description pages to 180 pixels for me
  - 'Appearance preferences: thumbnails 180px, links always underlined'
- name: '128'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: click, target: 'Link underlining: Skin or browser default'}
  - {action: click, target: Always}
  - {action: click, target: Save}
  goals:
  - Set link underlining to Always.
  - Put a line under every link for me
  - I can't tell blue from black very well, so links should always be underlined.
  - Underline links, whatever the skin does.
  near_goals:
  - Set link underlining to Never.
  - Take the line from under every link for me
  - Underline links only as the skin does.
- name: '129'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: click, target: 'Link underlining: Skin or browser default'}
  - {action: click, target: Never}
  - {action: click, target: Save}
  goals:
  - Set link underlining to Never.
  - I don't want lines under links, ever
  - Articles look cluttered — turn link underlines off for good, keeping my skin.
  - never underline links
  near_goals:
  - Set link underlining to Skin or browser default.
  - Links are hard to spot — turn link underlines on for good, keeping my skin.
  - always underline links
- name: '130'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: click, target: 'Edit area font style: Monospaced font'}
  - {action: click, target: Sans-serif font}
  - {action: click, target: Save}
  goals:
  - Set the edit area font style to Sans-serif font.
  - Use sans-serif lettering in the box where I write articles
  - Monospace tires my eyes; switch my editor to sans-serif.
  - 'editor font: sans serif'
  near_goals:
  - Set the edit area font style to Serif font.
  - Sans-serif tires my eyes; switch my editor to monospace.
  - 'editor font: sans serif, toolbar off'
- name: '131'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Prompt me when entering a blank edit summary (or the, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Prompt me when entering a blank edit summary".
  - Remind me if I forget to describe my change
  - Others complain that my edits are unexplained, so have the wiki warn me about empty summaries.
  - Enable the missing-summary prompt.
  near_goals:
  - Turn on "Show a confirmation prompt when clicking on a rollback link".
  - Stop reminding me if I forget to describe my change
  - Enable the unsaved-changes prompt.
- name: '132'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Warn me when I leave an edit page with unsaved, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off "Warn me when I leave an edit page with unsaved changes".
  - Stop nagging me when I close the editor without saving
  - I often open pages just to copy wikitext, so disable the unsaved changes warning.
  - no leave-page warning while editing, please
  near_goals:
  - Turn on "Warn me when I leave an edit page with unsaved changes".
  - Stop nagging me when I save without a summary
  - no leave-page warning and no toolbar while editing, please
- name: '133'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Show preview when starting to edit, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Show preview when starting to edit".
  - Let me see the rendered article as soon as I open the editor
  - I lose my place in wikitext, so show a preview right at the start of each edit.
  - 'Preview on first edit: on'
  near_goals:
  - Turn on "Show preview without reloading the page".
  - Let me see the rendered article below the edit box rather than above
  - 'Preview on first edit: off'
- name: '134'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Show preview without reloading the page, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Enable "Show preview without reloading the page".
  - I'd like previews to appear in place, with no page refresh
  - My connection is slow — turn on live preview so that it needn't reload.
  - 'Editing preferences: preview without reload, still before the edit box.'
  near_goals:
  - Enable "Show preview when starting to edit".
  - My connection is fast — turn off live preview so that it reloads.
  - 'Editing preferences: preview without reload, and after the edit box.'
- name: '135'
  steps:
  - {action: click, target: Special pages}
  - {action: click, target: Create account}
  - {action: type, target: Username, value: Jmarsh}
  - {action: type, target: Password, value: tide-table-88}
  - {action: type, target: Confirm password, value: tide-table-88}
  - {action: type, target: Real name (optional), value: Jo Marsh}
  - {action: click, target: Create account}
  goals:
  - Create the account "Jmarsh" with password "tide-table-88" and real name "Jo Marsh".
  - Sign up Jo Marsh under the login Jmarsh, password tide-table-88
  - Jo Marsh is joining us from the museum. Register her, with her real name, as "Jmarsh" using the password "tide-table-88".
  - New user Jmarsh / tide-table-88, real name Jo Marsh
  near_goals:
  - Create the account "Jo Marsh" with password "tide-table-88" and real name "Jmarsh".
  - Sign up Jo Marsh under the login Jmarsh, password tide-table-99
  - New user Jmarsh / tide-table-88, real name Jo Marsh, reason museum volunteer
- name: '136'
  steps:
  - {action: click, target: Special pages}
  - {action: click, target: Create account}
  - {action: type, target: Username, value: Jmarsh}
  - {action: type, target: Password, value: tide-table-88}
  - {action: type, target: Confirm password, value: tide-table-88}
  - {action: type, target: Reason (publicly logged), value: museum volunteer}
  - {action: click, target: Create account}
  goals:
  - Create an account "Jmarsh", password "tide-table-88", with the reason "museum volunteer".
  - 'Give Jmarsh a login with password tide-table-88 and log why: museum volunteer'
  - She'd rather not give her real name. Register Jmarsh with the password "tide-table-88", reason "museum volunteer".
  - add user Jmarsh (pw tide-table-88), reason museum volunteer
  near_goals:
  - Create an account "Jmarsh", password "tide-table-88", with the real name "museum volunteer".
  - Give Jmarsh a login with password tide-table-88
  - add administrator Jmarsh (pw tide-table-88), reason museum volunteer
- name: '137'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: click, target: Edit raw watchlist}
  - {action: type, target: Titles, value: Corn Exchange}
  - {action: click, target: Update watchlist}
  goals:
  - Edit my raw watchlist so that it contains only "Corn Exchange".
  - The one article I want to follow is Corn Exchange; replace my whole list with it
  - I'm cutting back on wiki work. Set my watchlist to just "Corn Exchange".
  - 'raw watchlist: Corn Exchange'
  near_goals:
  - Edit my raw watchlist so that it contains only "Gull Island".
  - I'm cutting back on wiki work. Take "Corn Exchange" off my watchlist.
  - 'raw watchlist: Corn Exchange, River Aller'
- name: n1
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Search}
  - {action: type, target: Number of search results to show on each page, value: '50'}
  - {action: click, target: Save}
  goals:
  - Set the number of search results to show on each page to 50.
  - When I look something up I want 50 hits at a time
  - Paging through matches is tedious, so give me 50 per page of search.
  near_goals:
  - Set the number of edits to show in recent changes to 50.
  - When I look something up I want 100 hits at a time
- name: n2
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: check, target: Do not show page content below diffs, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Do not show page content below diffs".
  - When I compare two versions I only want the differences, without the whole article underneath
  - diff only, no page text below it
  near_goals:
  - When I compare two versions I want the whole article underneath
  - Turn on "Don't show diff after performing a rollback".
- name: n3
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: check, target: Show a confirmation prompt when clicking on a rollback link, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Enable the confirmation prompt for rollback links.
  - I keep hitting rollback by accident. Make the wiki ask if I'm sure.
  - ask me first before a one-click revert
  near_goals:
  - Disable the confirmation prompt for rollback links.
  - Make the wiki ask if I'm sure when my edit summary is blank.
  - Watch pages where I have performed a rollback.
- name: n4
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: check, target: Don't show diff after performing a rollback, value: 'on'}
  - {action: check, target: Show hidden categories, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Don't show diff after performing a rollback" and "Show hidden categories".
  - For my cleanup work, skip the comparison screen after a rollback and reveal the categories that are normally invisible
  - hidden categories on; no diff after rollback
  near_goals:
  - Turn on "Show hidden categories".
  - hidden categories on; confirm before rollback
- name: n5
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: click, target: 'Image size limit on file description pages: 800'}
  - {action: click, target: 768px}
  - {action: click, target: Save}
  goals:
  - Set the image size limit on file description pages to 1,024×768px.
  - On a picture's own page, show it to me at up to 1024 by 768
  - 'bigger previews on file pages: 1024x768'
  near_goals:
  - Set the image size limit on file description pages to 640×480px.
  - Set my thumbnail size to 250px.
- name: n6
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: click, target: 'Thumbnail size: 300px'}
  - {action: click, target: 120px}
  - {action: click, target: 'Link underlining: Skin or browser default'}
  - {action: click, target: Always}
  - {action: click, target: Save}
  goals:
  - Set my thumbnail size to 120px and link underlining to Always.
  - I'd like tiny 120 pixel pictures in articles, and a line under every link
  - thumbs 120px, links always underlined
  near_goals:
  - Set my thumbnail size to 120px.
  - thumbs 120px, links never underlined
  - thumbs 200px, links always underlined
- name: n7
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Edit pages on double click, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Edit pages on double click".
  - Let me open the editor by clicking twice on an article
  - double-click to edit, please
  near_goals:
  - Let me open the editor by right-clicking a heading
  - Turn off "Edit pages on double click".
- name: n8
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Enable section editing by right clicking on section titles, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Enable section editing by right clicking on section titles.
  - A right-click on a heading should let me change just that part
  - I want the right mouse button on headings to start an edit.
  near_goals:
  - Enable editing pages on double click.
  - A right-click on a heading should no longer start an edit
- name: n9
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Show preview before edit box, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick "Show preview before edit box".
  - Put the preview underneath the box I type in, not above it
  - editor first, preview below
  near_goals:
  - Put the preview above the box I type in
  - Untick "Show preview when starting to edit".
- name: n10
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: click, target: 'Edit area font style: Monospaced font'}
  - {action: click, target: Serif font}
  - {action: check, target: Mark all edits minor by default, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Set the edit area font to Serif and mark all my edits minor by default.
  - 'I only proofread: give me serif lettering where I type, and count my changes as small ones automatically'
  - serif editor font + minor by default
  near_goals:
  - Set the edit area font to Sans-serif and mark all my edits minor by default.
  - serif editor font
- name: n11
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Recent changes}
  - {action: check, target: Group changes by page in recent changes and watchlist, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off "Group changes by page in recent changes and watchlist".
  - Stop bundling edits to the same article together in the change lists; I want one line each
  - ungroup my recent changes and watchlist for good
  near_goals:
  - Bundle edits to the same article together in the change lists
  - Turn off "Expand watchlist to show all changes".
- name: n12
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Recent changes}
  - {action: check, target: Hide patrolled pages from new page list, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Hide patrolled pages from new page list".
  - In the list of newly created articles, always leave out ones somebody has already checked
  - 'new pages list: unreviewed only, by default'
  near_goals:
  - Turn on "Hide patrolled edits from recent changes".
  - In the list of newly created articles, always include ones somebody has already checked
- name: n13
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Recent changes}
  - {action: type, target: Days to show in recent changes, value: '21'}
  - {action: check, target: 'Use non-JavaScript interface #2', value: 'on'}
  - {action: click, target: Save}
  goals:
  - Show 21 days in recent changes and use its non-JavaScript interface.
  - My old laptop struggles. Give me the plain Recent changes page without the fancy filters, going back 21 days.
  - 'recent changes settings: 21 days, no JavaScript'
  near_goals:
  - Show 21 days in the watchlist and use its non-JavaScript interface.
  - 'recent changes settings: 21 days'
  - 'recent changes settings: 21 edits, no JavaScript'
- name: n14
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Expand watchlist to show all changes, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off "Expand watchlist to show all changes, not just the most recent".
  - For each page I follow, I only want to see its latest edit
  - 'watchlist: just the newest change per page, as my default'
  near_goals:
  - For each page I follow, I want to see every edit
  - Hide my own edits from the watchlist.
- name: n15
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Hide edits by anonymous users from the watchlist, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Hide edits by anonymous users from the watchlist.
  - On pages I follow, never list changes by people without an account
  - no IP edits on my watchlist
  near_goals:
  - Hide edits by logged in users from the watchlist.
  - On pages I follow, never list changes by bots
- name: n16
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Add pages I create and files I upload to my watchlist, value: 'off'}
  - {action: check, target: Add pages where I have performed a rollback, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Stop adding pages I create to my watchlist, but add pages where I have performed a rollback.
  - I don't need to follow articles I start; do follow the ones I roll back, automatically
  - 'auto-watch: off for created pages, on for rollbacks'
  near_goals:
  - 'auto-watch: on for created pages, off for rollbacks'
  - Stop adding pages I create to my watchlist.
  - 'auto-watch: off for edited pages, on for rollbacks'
- name: n17
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Add direct unwatch/watch markers, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add direct unwatch/watch markers to watched pages with changes.
  - Give me a little cross beside each watchlist entry so I can stop following it in one click
  - turn on the quick unwatch buttons in my watchlist
  near_goals:
  - turn off the quick unwatch buttons in my watchlist
  - Unwatch every page in my watchlist.
- name: n18
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'New signature:', value: Robin (archives)}
  - {action: click, target: tab Search}
  - {action: type, target: Number of search results to show on each page, value: '40'}
  - {action: click, target: Save}
  goals:
  - Set my signature to "Robin (archives)" and show 40 search results per page.
  - 'Two things: sign my posts Robin (archives), and list 40 hits when I search'
  - sig Robin (archives); search page size 40
  near_goals:
  - Set my real name to "Robin (archives)" and show 40 search results per page.
  - Set my signature to "Robin (archives)".
  - sig Robin (archives); recent changes size 40
- name: n19
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Prompt me when entering a blank edit summary, value: 'on'}
  - {action: click, target: Watchlist}
  - {action: type, target: Maximum number of changes to show in watchlist, value: '100'}
  - {action: click, target: Save}
  goals:
  - Prompt me on a blank edit summary, and show at most 100 changes in my watchlist.
  - Remind me when I forget to explain an edit. Also cap the list for pages I follow at 100 entries.
  - empty summary warning on, watchlist limit 100
  near_goals:
  - Prompt me on a blank edit summary, and show 100 edits in recent changes.
  - Show at most 100 changes in my watchlist.
- name: n20
  steps:
  - {action: click, target: Watchlist}
  - {action: click, target: Edit your list of watched pages}
  - {action: check, target: Old Ferry Inn talkhistory, value: 'on'}
  - {action: click, target: Remove titles}
  goals:
  - Remove Old Ferry Inn from my watchlist.
  - I've lost interest in the Old Ferry Inn, stop following it
  - take the inn off my watched pages but keep the charter
  near_goals:
  - Remove Town Charter from my watchlist.
  - Delete the page Old Ferry Inn.
  - Add Old Ferry Inn to my watchlist.
- name: n21
  steps:
  - {action: click, target: Special pages}
  - {action: click, target: Valid change tags}
  - {action: type, target: 'Tag name:', value: needs-source}
  - {action: type, target: 'Reason:', value: for unsourced additions}
  - {action: click, target: Create}
  goals:
  - Create the change tag "needs-source" with the reason "for unsourced additions".
  - 'Editors want a new label to put on edits, needs-source. Log the reason as: for unsourced additions'
  - 'new tag needs-source (reason: for unsourced additions)'
  near_goals:
  - Delete the change tag "needs-source" with the reason "for unsourced additions".
  - 'new tag needs-photo (reason: for unsourced additions)'
  - Create the page "needs-source" with the text "for unsourced additions".
- name: n22
  steps:
  - {action: click, target: Special pages}
  - {action: click, target: User rights}
  - {action: type, target: 'Enter a username:', value: Tbarker}
  - {action: click, target: Load user groups}
  - {action: check, target: administrator, value: 'on'}
  - {action: click, target: Save user groups}
  goals:
  - Add the user Tbarker to the administrator group.
  - Make Tbarker an admin
  - Tbarker has been elected, so give that account sysop powers.
  near_goals:
  - Make Tbarnes an admin
  - Make Tbarker a bureaucrat
  - Take admin rights away from Tbarker
- name: n23
  steps:
  - {action: click, target: Special pages}
  - {action: click, target: User rights}
  - {action: type, target: 'Enter a username:', value: Lmoss}
  - {action: click, target: Load user groups}
  - {action: check, target: administrator, value: 'off'}
  - {action: type, target: 'Reason:', value: stepped down}
  - {action: click, target: Save user groups}
  goals:
  - Remove Lmoss from the administrator group with the reason "stepped down".
  - 'Lmoss shouldn''t be an admin any more; for the log: stepped down'
  - desysop Lmoss, reason stepped down
  near_goals:
  - Add Lmoss to the administrator group with the reason "stepped down".
  - Block Lmoss, reason stepped down
  - desysop Lmoss, reason inactive
- name: n24
  steps:
  - {action: click, target: Special pages}
  - {action: click, target: User rights}
  - {action: type, target: 'Enter a username:', value: Linkfixer}
  - {action: click, target: Load user groups}
  - {action: check, target: bot, value: 'on'}
  - {action: type, target: 'Reason:', value: approved script}
  - {action: click, target: Save user groups}
  goals:
  - Put Linkfixer in the bot group, reason "approved script".
  - 'Linkfixer is an automated account, so flag it as one and note why: approved script'
  - bot flag for Linkfixer (approved script)
  near_goals:
  - Put Linkfixer in the administrator group, reason "approved script".
  - Unblock Linkfixer, reason approved script
  - bot flag for Spamking (approved script)
- name: n25
  steps:
  - {action: click, target: Special pages}
  - {action: click, target: User rights}
  - {action: type, target: 'Enter a username:', value: Tbarnes}
  - {action: click, target: Load user groups}
  - {action: check, target: bureaucrat, value: 'on'}
  - {action: check, target: interface administrator, value: 'on'}
  - {action: click, target: Save user groups}
  goals:
  - Add Tbarnes to the bureaucrat and interface administrator groups.
  - 'Tbarnes takes over from me: make that account a bureaucrat and let it administer the interface'
  - 'rights for Tbarnes: bureaucrat + interface admin'
  near_goals:
  - Add Tbarnes to the bureaucrat group.
  - 'rights for Tbarker: bureaucrat + interface admin'
  - 'rights for Tbarnes: bureaucrat + bot'
- name: n26
  steps:
  - {action: click, target: Special pages}
  - {action: click, target: Create account}
  - {action: type, target: Username, value: Pellis}
  - {action: type, target: Password, value: harbour-light-52}
  - {action: type, target: Confirm password, value: harbour-light-52}
  - {action: type, target: Real name (optional), value: Pat Ellis}
  - {action: type, target: Reason (publicly logged), value: library staff}
  - {action: click, target: Create account}
  goals:
  - Create the account "Pellis" with password "harbour-light-52", real name "Pat Ellis" and reason "library staff".
  - Pat Ellis needs a login. Use Pellis and harbour-light-52, record her full name, and give library staff as the reason.
  - 'register Pellis, pw harbour-light-52, name Pat Ellis, why: library staff'
  near_goals:
  - Create the account "Pellis" with password "harbour-light-52" and real name "Pat Ellis".
  - 'register Pellis, pw harbour-light-25, name Pat Ellis, why: library staff'
- name: n27
  steps:
  - {action: click, target: Eastmere Lighthouse}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: '34', replacing: '28'}
  - {action: type, target: 'Summary:', value: correct height}
  - {action: click, target: Save changes}
  goals:
  - In Eastmere Lighthouse, change 28 to 34, with the summary "correct height".
  - The lighthouse is really 34 metres high. Fix the figure and describe the edit as correct height
  - 'lighthouse article: height 34, edit note correct height'
  near_goals:
  - In Eastmere Lighthouse, change 34 to 28, with the summary "correct height".
  - Replace the whole text of Eastmere Lighthouse with "34", summary "correct height".
  - 'lighthouse article: height 34, edit note correct height, minor edit'
- name: n28
  steps:
  - {action: click, target: Samuel Trent}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: '1809', replacing: '1811'}
  - {action: check, target: This is a minor edit, value: 'on'}
  - {action: check, target: Watch this page, value: 'off'}
  - {action: click, target: Save changes}
  goals:
  - On Samuel Trent, replace 1811 with 1809 as a minor edit, without watching the page.
  - Trent was born in 1809. Correct the year, flag it as a small change, and don't make me follow the article.
  - Samuel Trent birth year 1809; minor; no watch
  near_goals:
  - On Samuel Trent, replace 1811 with 1809 as a minor edit, and watch the page.
  - Samuel Trent birth year 1819; minor; no watch
  - Samuel Trent birth year 1809; not minor; no watch
- name: n29
  steps:
  - {action: click, target: Great Flood of 1953}
  - {action: click, target: View history}
  - {action: click, target: rollback 1 edit}
  goals:
  - Roll back the last edit on Great Flood of 1953.
  - Tbarker's addition to the flood article is wrong, revert it
  - put the 1953 flood page back as it was before Tbarker touched it
  near_goals:
  - Roll back the last edit on Old Ferry.
  - Show the history of Great Flood of 1953.
- name: n30
  steps:
  - {action: click, target: Town Charter}
  - {action: click, target: Discussion}
  - {action: click, target: Mark this page as patrolled}
  goals:
  - Mark the discussion page of Town Charter as patrolled.
  - I've checked Tbarnes's new talk page about the charter; flag it as reviewed
  - patrol Talk:Town Charter
  near_goals:
  - Mark the Main Page as patrolled.
  - protect Talk:Town Charter
- name: n31
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Appearance}
  - {action: check, target: Vector (2022), value: 'on'}
  - {action: click, target: Editing}
  - {action: check, target: Show preview without reloading the page, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Switch my skin to Vector (2022) and turn on preview without reloading the page.
  - Give me the newer 2022 Vector look, and previews that appear in place while I edit
  - Vector 2022 + live preview
  near_goals:
  - Switch my skin to MinervaNeue and turn on preview without reloading the page.
  - Switch my skin to Vector (2022).
- name: n32
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: 'Language: en - English'}
  - {action: click, target: de - Deutsch}
  - {action: click, target: Save}
  goals:
  - Set my interface language to de - Deutsch.
  - I'd like the menus in German
  - switch the wiki's language to German for my account
  near_goals:
  - I'd like the menus in French
  - Translate the Main Page into German.
- name: n33
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'New signature:', value: '[[User:Admin|Robin]]'}
  - {action: check, target: 'Treat signature as wikitext #2', value: 'on'}
  - {action: click, target: Save}
  goals:
  - Set my signature to "[[User:Admin|Robin]]" and treat it as wikitext.
  - Sign my posts with [[User:Admin|Robin]], read as markup so that the link works
  - 'raw wikitext signature: [[User:Admin|Robin]]'
  near_goals:
  - Set my signature to "[[User:Admin|Robin]]", as plain text.
  - Set my real name to "[[User:Admin|Robin]]".
- name: n34
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: type, target: Days to show in watchlist, value: '3'}
  - {action: check, target: Hide edits by logged in users from the watchlist, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Show 3 days in my watchlist and hide edits by logged in users from it.
  - For pages I follow, look back only 3 days and leave out changes by people who were signed in
  - 'watchlist defaults: 3 days, no registered users'' edits'
  near_goals:
  - Show 3 days in my watchlist and hide edits by anonymous users from it.
  - 'watchlist defaults: 3 days'
- name: n35
  steps:
  - {action: click, target: River Aller}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: '52', replacing: '46'}
  - {action: type, target: 'Summary:', value: new survey}
  - {action: check, target: This is a minor edit, value: 'on'}
  - {action: click, target: Save changes}
  goals:
  - In River Aller, change 46 to 52 as a minor edit with the summary "new survey".
  - The Aller turns out to be 52 km long. Correct the length, call it a small change, and explain it as new survey
  - 'river article: length 52, minor, edit note new survey'
  near_goals:
  - In River Aller, change 46 to 25 as a minor edit with the summary "new survey".
  - 'river article: length 52, not minor, edit note new survey'
