# Model-labelled. README.md names the application.
application: elation-prescriptions
demonstrations:
- name: task_e1
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 caps'}
  goals:
  - OK the gabapentin renewal that CVS is waiting on
  near_goals:
  - Approve the pharmacy's Gabapentin sig clarification.
- name: task_e2
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny, row: 'Feb 26, 2026'}
  - {action: type, target: Enter reason, value: Needs review}
  - {action: click, target: Deny Request}
  goals:
  - Turn down the omeprazole renewal, reason "Needs review"
  near_goals:
  - Approve the Omeprazole refill request.
- name: task_e3
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: 'Reason: Generic subs'}
  goals:
  - Let CVS switch his statin to rosuvastatin
  near_goals:
  - Approve the Atorvastatin refill request.
- name: task_e4
  steps:
  - {action: click, target: remove allergy, row: Latex}
  goals:
  - He isn't allergic to latex after all, take it off
  near_goals:
  - Remove the Sulfonamides allergy.
- name: task_e5
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Drug Decision Support}
  - {action: check, target: Show alerts when prescribing medications that may interact with patient, value: 'off'}
  goals:
  - Stop warning me about allergies when I prescribe
  near_goals:
  - Turn on drug-to-allergy alerts.
- name: task_e6
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Drug Decision Support}
  - {action: click, target: 'All alerts (Minor, Moderate, Major) ▾'}
  - {action: click, target: Major only}
  goals:
  - I only want to hear about major interactions
  near_goals:
  - Show Major and Moderate interaction alerts.
- name: task_e7
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: check, target: Display medication cost estimates when prescribing, value: 'off'}
  goals:
  - Hide drug prices while prescribing
  near_goals:
  - Hide formulary status while prescribing
- name: task_e8
  steps:
  - {action: click, target: Settings}
  - {action: click, target: delete template, row: Prednisone}
  - {action: click, target: Delete}
  goals:
  - Get rid of the saved prednisone taper template
  near_goals:
  - Discontinue the patient's Prednisone taper.
- name: task_e9
  steps:
  - {action: click, target: Actions, row: Melatonin}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  goals:
  - Take him off melatonin
  near_goals:
  - Refill his Melatonin.
- name: task_e10
  steps:
  - {action: click, target: Actions, row: Montelukast}
  - {action: click, target: Set as Temporary}
  goals:
  - Montelukast is only short-term, so reclassify it
  near_goals:
  - Stop the Montelukast.
- name: task_e12
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: check, target: Automatically use the most recently used pharmacy when prescribing, value: 'off'}
  goals:
  - Don't prefill the pharmacy I used last
  near_goals:
  - Enable auto-populate last used pharmacy.
- name: task_e13
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: btn icon delete sig, row: Take 2 tablets by mouth once daily}
  goals:
  - Drop the saved direction for 2 tablets once daily
  near_goals:
  - Delete the custom sig 'Take 1 tablet by mouth once daily'.
- name: task_e14
  steps:
  - {action: click, target: remove allergy, row: Codeine}
  goals:
  - Clear codeine from his allergies
  near_goals:
  - Add a Codeine allergy.
- name: task_e15
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: Sertraline 50mg tablet}
  goals:
  - Sign off on the sertraline renewal from Walgreens
  near_goals:
  - Reject the sertraline renewal
- name: task_e16
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: check, target: Display formulary status and copay information, value: 'off'}
  goals:
  - Hide formulary status and copays
  near_goals:
  - Turn off cost estimates.
- name: task_e17
  steps:
  - {action: click, target: Settings}
  - {action: click, target: delete template, row: Azithromycin}
  - {action: click, target: Delete}
  goals:
  - We don't need the Z-Pack template, remove it
  near_goals:
  - Remove the Amoxicillin template
- name: task_e18
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny & Add Reason, row: 'Feb 27, 2026'}
  - {action: type, target: Enter reason, value: Sig is correct}
  - {action: click, target: Deny & Add Reason}
  goals:
  - Reject CVS's question about gabapentin dosing with "Sig is correct"
  near_goals:
  - Deny the Gabapentin refill request with "Sig is correct".
- name: task_e19
  steps:
  - {action: click, target: Actions, row: Amoxicillin}
  - {action: click, target: Set as Permanent}
  goals:
  - Move amoxicillin to his long-term meds
  near_goals:
  - Make Ciprofloxacin a permanent medication.
- name: task_e20
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: Metoprolol Succinate ER 50mg tablet}
  goals:
  - Authorize the metoprolol renewal
  near_goals:
  - Approve the Metoprolol refill with 3 refills instead.
- name: task_m1
  steps:
  - {action: click, target: add allergy}
  - {action: type, target: 'e.g., Penicillin', value: Ibuprofen}
  - {action: type, target: 'e.g., Rash, hives', value: GI bleeding}
  - {action: select, target: Severity, value: Moderate}
  - {action: click, target: Add Allergy}
  goals:
  - Ibuprofen gives him GI bleeding; chart it as a moderate allergy
  near_goals:
  - Add a Severe Ibuprofen allergy with reaction GI bleeding.
- name: task_m2
  steps:
  - {action: click, target: Document Med}
  - {action: check, target: OTC, value: 'on'}
  - {action: type, target: Search medication name..., value: Glucosamine 1500mg tablet}
  - {action: type, target: Sig, value: once daily}
  - {action: click, target: Save}
  goals:
  - Record over-the-counter Glucosamine 1500mg tablet, once daily
  near_goals:
  - Prescribe Glucosamine 1500mg tablet once daily.
- name: task_m3
  steps:
  - {action: click, target: Actions, row: Amoxicillin}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  goals:
  - Stop amoxicillin and tell the pharmacy to cancel it
  near_goals:
  - Stop amoxicillin without notifying the pharmacy
- name: task_m4
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Add Rx Template}
  - {action: type, target: 'e.g., Lisinopril 10mg tablet', value: Doxycycline 100mg capsule}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: take 1 capsule twice daily}
  - {action: type, target: Qty, value: '14'}
  - {action: type, target: Unit, value: capsules}
  - {action: type, target: Days Supply, value: '7'}
  - {action: click, target: Save Template}
  goals:
  - 'Save a template: Doxycycline 100mg capsule, "take 1 capsule twice daily", 14 capsules for 7 days, no refills'
  near_goals:
  - 'Create a Doxycycline 100mg capsule template: take 1 capsule twice daily, qty 7, 14 days supply.'
- name: task_m5
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: Add Custom Sig}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Take 2 capsules by mouth once daily with food}
  - {action: click, target: Add Sig}
  goals:
  - Save "Take 2 capsules by mouth once daily with food" as an oral sig shortcut
  near_goals:
  - Add the PRN sig 'Take 2 capsules by mouth once daily with food'.
- name: task_m6
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: 'Feb 27, 2026'}
  - {action: type, target: Updated Sig, value: Take 1 capsule by mouth twice daily}
  - {action: click, target: Approve with Modifications}
  goals:
  - Renew gabapentin as requested, but with directions Take 1 capsule by mouth twice daily
  near_goals:
  - Approve the Gabapentin refill unchanged.
- name: task_m7
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny, row: Lisinopril 10mg tablet}
  - {action: type, target: Enter reason, value: needs a follow-up blood pressure check first}
  - {action: click, target: Deny Request}
  goals:
  - 'Refuse the lisinopril renewal: needs a follow-up blood pressure check first'
  near_goals:
  - Deny the Metoprolol refill, he needs a follow-up blood pressure check first.
- name: task_m8
  steps:
  - {action: click, target: Actions, row: Losartan}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: Discontinued by another prescriber}
  - {action: click, target: Discontinue}
  goals:
  - Another doctor stopped his losartan, update the chart
  near_goals:
  - Discontinue Losartan because the patient stopped taking it.
- name: task_m9
  steps:
  - {action: click, target: Rx Prescribe}
  - {action: type, target: Search medication name, value: Levothyroxine}
  - {action: click, target: Levothyroxine 50mcg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: once daily on empty stomach}
  - {action: type, target: Qty * *, value: '30'}
  - {action: type, target: Refills * *, value: '5'}
  - {action: click, target: Prescribe}
  goals:
  - 'Write Levothyroxine 50mcg, once daily on empty stomach, #30 with 5 refills, to his usual CVS'
  near_goals:
  - Prescribe Levothyroxine 100mcg once daily on empty stomach, qty 30, 5 refills.
- name: task_m10
  steps:
  - {action: click, target: Settings}
  - {action: click, target: edit template, row: Metformin 1000mg}
  - {action: type, target: Qty, value: '90'}
  - {action: type, target: Days Supply, value: '45'}
  - {action: click, target: Save Changes}
  goals:
  - Make the 1000mg metformin template 90 tablets over 45 days
  near_goals:
  - Set the Metformin 500mg template to qty 90 and 45 days.
- name: task_m11
  steps:
  - {action: click, target: add allergy}
  - {action: type, target: 'e.g., Penicillin', value: Shellfish}
  - {action: type, target: 'e.g., Rash, hives', value: hives and swelling}
  - {action: select, target: Severity, value: Severe}
  - {action: select, target: Type, value: Food}
  - {action: click, target: Add Allergy}
  goals:
  - 'Chart a severe food allergy: Shellfish, hives and swelling'
  near_goals:
  - Add a Mild food allergy to Shellfish, reaction hives and swelling.
- name: task_m12
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny, row: Atorvastatin 20mg tablet}
  - {action: type, target: Enter reason, value: needs an updated lipid panel before renewal}
  - {action: click, target: Deny Request}
  goals:
  - Decline the statin renewal, saying "needs an updated lipid panel before renewal"
  near_goals:
  - 'Deny the Atorvastatin substitution request: needs an updated lipid panel before renewal.'
- name: task_m13
  steps:
  - {action: click, target: Rx Prescribe}
  - {action: type, target: Search medication name, value: Ondansetron}
  - {action: click, target: Ondansetron 4mg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: as needed for nausea}
  - {action: type, target: Qty * *, value: '12'}
  - {action: type, target: Refills * *, value: '0'}
  - {action: check, target: Temporary, value: 'on'}
  - {action: click, target: Prescribe}
  goals:
  - Short-term script for 12 Ondansetron 4mg tablets, as needed for nausea, no refills
  near_goals:
  - Prescribe Ondansetron 4mg as needed for nausea, qty 12, as a permanent med.
- name: task_m14
  steps:
  - {action: click, target: Actions, row: Prednisone}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: type, target: Additional Details, value: completed the course}
  - {action: click, target: Discontinue}
  goals:
  - End his prednisone and note "completed the course"
  near_goals:
  - Discontinue Ciprofloxacin, he completed the course.
- name: task_m15
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: Metoprolol Succinate ER 50mg tablet}
  - {action: type, target: Number of Refills, value: '5'}
  - {action: click, target: Approve with Modifications}
  goals:
  - Grant the metoprolol renewal, modified to 5 refills
  near_goals:
  - Approve the Metoprolol refill with 2 refills.
- name: task_m16
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Drug Decision Support}
  - {action: click, target: 'All alerts (Minor, Moderate, Major) ▾'}
  - {action: click, target: Major and Moderate only}
  - {action: click, target: Preferences}
  - {action: check, target: Display medication cost estimates when prescribing, value: 'off'}
  goals:
  - Silence minor interaction alerts and hide cost estimates
  near_goals:
  - Set interaction alerts to Major only and disable cost estimates.
- name: task_m17
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: Add Custom Sig}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Apply to affected area three times daily}
  - {action: select, target: Category, value: Topical}
  - {action: click, target: Add Sig}
  goals:
  - 'New topical sig shortcut: Apply to affected area three times daily'
  near_goals:
  - Add 'Apply to affected area three times daily' as an ophthalmic sig.
- name: task_m18
  steps:
  - {action: click, target: Actions, row: Ciprofloxacin}
  - {action: click, target: Set as Permanent}
  goals:
  - He's staying on cipro long term, so reclassify it
  near_goals:
  - Discontinue the Ciprofloxacin.
- name: task_m19
  steps:
  - {action: click, target: Settings}
  - {action: click, target: edit template, row: Amlodipine}
  - {action: type, target: Sig, value: Take 1 tablet by mouth twice daily}
  - {action: click, target: Save Changes}
  goals:
  - The amlodipine template's directions should read "Take 1 tablet by mouth twice daily"
  near_goals:
  - Change the Sertraline template's sig to 'Take 1 tablet by mouth twice daily'.
- name: task_m20
  steps:
  - {action: click, target: Rx Prescribe}
  - {action: type, target: Search medication name, value: Famotidine}
  - {action: click, target: Famotidine 20mg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: once daily before dinner}
  - {action: type, target: Qty * *, value: '30'}
  - {action: type, target: Refills * *, value: '3'}
  - {action: click, target: Prescribe}
  goals:
  - 'Send CVS #4521 a script for 30 Famotidine 20mg, once daily before dinner, 3 refills'
  near_goals:
  - 'Prescribe Famotidine 20mg once daily before dinner, qty 30, 3 refills, to Walgreens #7892.'
- name: task_h1
  kind: every
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: Lisinopril 10mg tablet}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 tabl'}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 caps'}
  - {action: click, target: Approve, row: 'Feb 26, 2026'}
  - {action: click, target: Approve, row: Sertraline 50mg tablet}
  - {action: click, target: Approve, row: Refill Request}
  goals:
  - OK every renewal that is waiting
  near_goals:
  - Approve all pending change requests.
- name: task_h3
  kind: every
  steps:
  - {action: click, target: Actions, row: Amoxicillin}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  - {action: click, target: Actions, row: Prednisone}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  - {action: click, target: Actions, row: Ciprofloxacin}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  goals:
  - Stop each of his short-term meds
  near_goals:
  - Make all his temporary medications permanent.
- name: task_h4
  steps:
  - {action: click, target: Reconcile Meds}
  - {action: check, target: Calcium 600mg + Vitamin D3 400 IU tablet | Take, value: 'on'}
  - {action: click, target: Complete Med Rec}
  goals:
  - Do a med rec and D/C the calcium with D3
  near_goals:
  - Do a med rec and D/C the Vitamin D3 2000 IU.
- name: task_h7
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: Lisinopril 10mg tablet}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 tabl'}
  - {action: click, target: Approve, row: 'Feb 26, 2026'}
  - {action: click, target: Approve, row: Sertraline 50mg tablet}
  - {action: click, target: Approve, row: 'Mar 1, 2026'}
  - {action: click, target: Deny}
  - {action: type, target: Enter reason, value: needs an appointment}
  - {action: click, target: Deny Request}
  - {action: click, target: Approve, row: 'Feb 28, 2026'}
  - {action: click, target: Deny & Add Reason}
  - {action: click, target: Deny & Add Reason}
  goals:
  - 'Clear the queue: approve everything, except deny the gabapentin refill ("needs an appointment") and the gabapentin clarification'
  near_goals:
  - 'Approve every pending request except the Gabapentin refill, which is denied: needs an appointment.'
- name: task_h9
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny & Add Reason, row: 'Feb 28, 2026'}
  - {action: type, target: Enter reason, value: current medication is working well}
  - {action: click, target: Deny & Add Reason}
  - {action: click, target: Deny & Add Reason}
  - {action: type, target: Enter reason, value: current sig is correct}
  - {action: click, target: Deny & Add Reason}
  goals:
  - Refuse the statin swap with "current medication is working well" and the gabapentin query with "current sig is correct"
  near_goals:
  - 'Approve the statin substitution and deny the Gabapentin clarification: current sig is correct.'
- name: task_h10
  steps:
  - {action: click, target: Actions, row: Alprazolam}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: type, target: Additional Details, value: transitioning to non-benzodiazepine anxiety management}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  goals:
  - 'Stop alprazolam, cancel it at the pharmacy, details: transitioning to non-benzodiazepine anxiety management'
  near_goals:
  - Stop Sertraline, cancel it at the pharmacy and note transitioning to non-benzodiazepine anxiety management.
- name: task_h11
  steps:
  - {action: click, target: Settings}
  - {action: click, target: delete template, row: Lisinopril 20mg}
  - {action: click, target: Delete}
  - {action: click, target: delete template, row: Metformin 1000mg}
  - {action: click, target: Delete}
  - {action: click, target: delete template, row: Atorvastatin 40mg}
  - {action: click, target: Delete}
  - {action: click, target: delete template, row: Azithromycin}
  - {action: click, target: Delete}
  goals:
  - 'Remove four templates: Z-Pack, atorvastatin 40, metformin 1000 and lisinopril 20'
  near_goals:
  - Delete the Lisinopril 10mg, Metformin 1000mg, Atorvastatin 40mg and Z-Pack templates.
- name: task_h16
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: Lisinopril 10mg tablet}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 tabl'}
  - {action: click, target: Deny, row: 'Feb 27, 2026'}
  - {action: type, target: Enter reason, value: needs an appointment}
  - {action: click, target: Deny Request}
  - {action: click, target: Approve, row: Sertraline 50mg tablet}
  goals:
  - Renew sertraline, lisinopril and atorvastatin, but refuse gabapentin as he needs an appointment
  near_goals:
  - Renew lisinopril, atorvastatin and gabapentin, but refuse sertraline as he needs an appointment
- name: task_h18
  steps:
  - {action: click, target: Settings}
  - {action: click, target: delete template, row: Lisinopril 10mg}
  - {action: click, target: Delete}
  - {action: click, target: delete template, row: Lisinopril 20mg}
  - {action: click, target: Delete}
  - {action: click, target: Add Rx Template}
  - {action: type, target: 'e.g., Lisinopril 10mg tablet', value: Losartan 50mg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: once daily}
  - {action: type, target: Refills, value: '3'}
  - {action: click, target: Save Template}
  goals:
  - 'Replace the two lisinopril templates with one for Losartan 50mg tablet, once daily, #30, 3 refills'
  near_goals:
  - Delete only the Lisinopril 20mg template and add one for Losartan 50mg tablet, once daily, 3 refills.
- name: task_h19
  steps:
  - {action: click, target: Actions, row: Omeprazole}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  - {action: click, target: Rx Prescribe}
  - {action: type, target: Search medication name, value: Famotidine}
  - {action: click, target: Famotidine 20mg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: twice daily}
  - {action: type, target: Qty * *, value: '60'}
  - {action: type, target: Refills * *, value: '3'}
  - {action: click, target: Prescribe}
  goals:
  - 'Switch him from omeprazole to Famotidine 20mg twice daily, #60, 3 refills'
  near_goals:
  - 'Keep omeprazole and add Famotidine 20mg twice daily, #60, 3 refills'
- name: task_h20
  steps:
  - {action: click, target: Reconcile Meds}
  - {action: check, target: Centrum Silver Multivitamin tablet | Take 1 tablet by mouth, value: 'on'}
  - {action: check, target: Melatonin 3mg tablet | Take 1 tablet by mouth at, value: 'on'}
  - {action: click, target: Complete Med Rec}
  goals:
  - Reconcile his meds, dropping melatonin and the multivitamin
  near_goals:
  - Reconcile his meds, dropping melatonin and fish oil
- name: task_h23
  steps:
  - {action: click, target: Reconcile Meds}
  - {action: check, target: Fish Oil 1000mg softgel | Take 2 softgels by mouth, value: 'on'}
  - {action: click, target: Complete Med Rec}
  - {action: click, target: Document Med}
  - {action: check, target: OTC, value: 'on'}
  - {action: type, target: Search medication name..., value: Turmeric 500mg capsule}
  - {action: type, target: Sig, value: take 1 capsule by mouth once daily with food}
  - {action: click, target: Save}
  goals:
  - Drop fish oil in a med rec, then record OTC Turmeric 500mg capsule, take 1 capsule by mouth once daily with food
  near_goals:
  - Drop aspirin in a med rec, then record OTC Turmeric 500mg capsule, take 1 capsule by mouth once daily with food
- name: task_h24
  steps:
  - {action: click, target: Actions, row: Losartan}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  goals:
  - Stop losartan and have Walgreens cancel it
  near_goals:
  - Stop lisinopril and have the pharmacy cancel it
- name: task_h25
  kind: every
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: btn icon delete sig, row: Take 1 capsule by mouth once daily}
  - {action: click, target: btn icon delete sig, row: Take 1 capsule by mouth twice daily}
  - {action: click, target: btn icon delete sig, row: Take 1 capsule by mouth three times daily}
  - {action: click, target: btn icon delete sig, row: Take 1 capsule by mouth once daily before}
  goals:
  - Remove every saved sig that mentions a capsule
  near_goals:
  - Remove every saved sig that mentions puffs
- name: task_h26
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 tabl'}
  - {action: click, target: Settings}
  - {action: click, target: Add Rx Template}
  - {action: type, target: 'e.g., Lisinopril 10mg tablet', value: Rosuvastatin 10mg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Take 1 tablet by mouth at bedtime}
  - {action: type, target: Refills, value: '5'}
  - {action: click, target: Save Template}
  goals:
  - OK the atorvastatin renewal and save a template for Rosuvastatin 10mg tablet, Take 1 tablet by mouth at bedtime, 5 refills
  near_goals:
  - Approve the Atorvastatin refill and prescribe Rosuvastatin 10mg tablet, Take 1 tablet by mouth at bedtime, 5 refills.
- name: task_h27
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: Metoprolol Succinate ER 50mg tablet}
  - {action: type, target: Updated Sig, value: Take 1 tablet by mouth once daily in the morning}
  - {action: click, target: Approve with Modifications}
  goals:
  - Renew metoprolol with new directions "Take 1 tablet by mouth once daily in the morning"
  near_goals:
  - Approve the Lisinopril refill with sig 'Take 1 tablet by mouth once daily in the morning'.
- name: task_h28
  steps:
  - {action: click, target: add allergy}
  - {action: type, target: 'e.g., Penicillin', value: Tramadol}
  - {action: type, target: 'e.g., Rash, hives', value: seizures}
  - {action: select, target: Severity, value: Severe}
  - {action: click, target: Add Allergy}
  - {action: click, target: Settings}
  - {action: click, target: Drug Decision Support}
  - {action: click, target: 'All alerts (Minor, Moderate, Major) ▾'}
  - {action: click, target: Major only}
  goals:
  - Chart a severe Tramadol allergy (seizures) and limit interaction alerts to major ones
  near_goals:
  - Chart a severe Tramadol allergy (seizures) and turn off allergy alerts
- name: task_h29
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: Sertraline 50mg tablet}
  - {action: type, target: Number of Refills, value: '11'}
  - {action: click, target: Approve with Modifications}
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: click, target: 'CVS Pharmacy #4521 ▾'}
  - {action: click, target: 'Walgreens #7892'}
  goals:
  - 'Approve sertraline with 11 refills and default to Walgreens #7892'
  near_goals:
  - Approve sertraline with 11 refills and default to Rite Aid
- name: task_h30
  steps:
  - {action: click, target: Actions, row: Prednisone}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  - {action: click, target: Actions, row: Amoxicillin}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  - {action: click, target: Actions, row: Ciprofloxacin}
  - {action: click, target: Set as Permanent}
  goals:
  - Stop prednisone and amoxicillin, and make cipro long-term
  near_goals:
  - Stop prednisone and cipro, and make amoxicillin long-term
- name: task_h31
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Add Rx Template}
  - {action: type, target: 'e.g., Lisinopril 10mg tablet', value: Amlodipine 10mg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: take 1 tablet by mouth once daily}
  - {action: type, target: Refills, value: '3'}
  - {action: click, target: Save Template}
  - {action: click, target: delete template, row: Amlodipine 5mg}
  - {action: click, target: Delete}
  goals:
  - 'Swap the amlodipine 5mg template for a new one: Amlodipine 10mg tablet, take 1 tablet by mouth once daily, 3 refills'
  near_goals:
  - Add an Amlodipine 10mg tablet template (take 1 tablet by mouth once daily, 3 refills) and keep the 5mg one.
- name: task_h34
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: Sertraline 50mg tablet}
  - {action: click, target: Chart}
  - {action: click, target: Actions, row: Losartan}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  goals:
  - OK the sertraline renewal and take him off losartan
  near_goals:
  - Deny the sertraline renewal and take him off losartan
- name: task_h39
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: click, target: 'CVS Pharmacy #4521 ▾'}
  - {action: click, target: Express Scripts Mail Pharmacy}
  - {action: click, target: Document Med}
  - {action: check, target: OTC, value: 'on'}
  - {action: type, target: Search medication name..., value: Magnesium Citrate 400mg tablet}
  - {action: type, target: Sig, value: once daily at bedtime}
  - {action: click, target: Save}
  goals:
  - Default to Express Scripts, and record OTC Magnesium Citrate 400mg tablet, once daily at bedtime
  near_goals:
  - Default to Amazon Pharmacy, and record OTC Magnesium Citrate 400mg tablet, once daily at bedtime
- name: task_h42
  kind: every
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: Lisinopril 10mg tablet}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 tabl'}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 caps'}
  - {action: click, target: Approve, row: 'Feb 26, 2026'}
  - {action: click, target: Approve, row: Metoprolol Succinate ER 50mg tablet}
  - {action: click, target: Deny}
  - {action: type, target: Enter reason, value: Please transfer prescription to CVS}
  - {action: click, target: Deny Request}
  goals:
  - Grant the CVS renewals and refuse the rest with "Please transfer prescription to CVS"
  near_goals:
  - Approve every pending refill, whichever pharmacy sent it.
- name: task_h43
  kind: every
  steps:
  - {action: click, target: Actions, row: Sertraline}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  - {action: click, target: Actions, row: Losartan}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  goals:
  - Stop and cancel at the pharmacy all the long-term meds he gets at Walgreens
  near_goals:
  - Refill both of his Walgreens medications.
- name: task_h44
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: 'Feb 27, 2026'}
  - {action: type, target: Number of Refills, value: '3'}
  - {action: click, target: Approve with Modifications}
  goals:
  - Approve the gabapentin renewal, raising refills to 3
  near_goals:
  - Approve the gabapentin renewal, raising refills to 6
- name: task_h45
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: btn icon delete sig, row: Take 1 tablet by mouth every 4-6 hours}
  - {action: click, target: btn icon delete sig, row: Take 1 tablet by mouth every 6 hours}
  - {action: click, target: btn icon delete sig, row: Take 1 tablet by mouth every 8 hours}
  - {action: click, target: btn icon delete sig, row: Prn (1)}
  - {action: click, target: Add Custom Sig}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Take 1 tablet by mouth every 4-6 hours as needed for nausea}
  - {action: select, target: Category, value: Prn}
  - {action: click, target: Add Sig}
  goals:
  - 'Empty the PRN sigs, then add one there: Take 1 tablet by mouth every 4-6 hours as needed for nausea'
  near_goals:
  - Keep the PRN sigs and add 'Take 1 tablet by mouth every 4-6 hours as needed for nausea'.
- name: task_h49
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: 'Reason: Generic subs'}
  - {action: click, target: Deny & Add Reason}
  - {action: type, target: Enter reason, value: current TID dosing is correct as prescribed}
  - {action: click, target: Deny & Add Reason}
  goals:
  - Accept the rosuvastatin swap; reject the gabapentin query with "current TID dosing is correct as prescribed"
  near_goals:
  - Approve both pending change requests.
- name: task_h50
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny, row: Atorvastatin 20mg tablet}
  - {action: type, target: Enter reason, value: lipid panel is overdue}
  - {action: click, target: Deny Request}
  - {action: click, target: Deny, row: 'Feb 28, 2026'}
  - {action: type, target: Enter reason, value: needs a follow-up blood pressure check first}
  - {action: click, target: Deny Request}
  goals:
  - 'Refuse two renewals: atorvastatin (lipid panel is overdue) and lisinopril (needs a follow-up blood pressure check first)'
  near_goals:
  - Deny the Atorvastatin refill as the lipid panel is overdue, and approve Lisinopril.
- name: task_h51
  steps:
  - {action: click, target: Actions, row: Losartan}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  goals:
  - Discontinue Losartan 50mg with a cancellation to its pharmacy
  near_goals:
  - Discontinue Losartan but send no cancellation.
- name: task_h52
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: 'Feb 27, 2026'}
  - {action: type, target: Updated Sig, value: Take 1 capsule by mouth twice daily}
  - {action: type, target: Number of Refills, value: '5'}
  - {action: click, target: Approve with Modifications}
  - {action: click, target: Approve, row: 'Feb 27, 2026'}
  goals:
  - Renew gabapentin as "Take 1 capsule by mouth twice daily" with 5 refills and accept its clarification too
  near_goals:
  - Renew gabapentin as "Take 1 capsule by mouth twice daily" with 5 refills and deny its clarification
- name: task_h55
  steps:
  - {action: click, target: add allergy}
  - {action: type, target: 'e.g., Penicillin', value: Morphine}
  - {action: type, target: 'e.g., Rash, hives', value: respiratory depression}
  - {action: select, target: Severity, value: Severe}
  - {action: click, target: Add Allergy}
  - {action: click, target: Settings}
  - {action: click, target: Drug Decision Support}
  - {action: check, target: Show alerts when prescribing medications that may interact with patient, value: 'off'}
  - {action: click, target: 'All alerts (Minor, Moderate, Major) ▾'}
  - {action: click, target: Major only}
  goals:
  - Log a severe Morphine allergy, respiratory depression; switch allergy alerts off and interactions to major only
  near_goals:
  - Log a severe Morphine allergy, respiratory depression; keep allergy alerts on and set interactions to major only
- name: task_h56
  steps:
  - {action: click, target: Actions, row: Ciprofloxacin}
  - {action: click, target: Set as Permanent}
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny & Add Reason, row: 'Feb 27, 2026'}
  - {action: type, target: Enter reason, value: current sig is correct}
  - {action: click, target: Deny & Add Reason}
  goals:
  - 'Make cipro permanent and reject the gabapentin clarification: current sig is correct'
  near_goals:
  - 'Make amoxicillin permanent and reject the gabapentin clarification: current sig is correct'
- name: task_h58
  steps:
  - {action: click, target: remove allergy, row: Penicillin}
  - {action: click, target: remove allergy, row: Codeine}
  - {action: click, target: add allergy}
  - {action: type, target: 'e.g., Penicillin', value: Erythromycin}
  - {action: type, target: 'e.g., Rash, hives', value: QT prolongation}
  - {action: select, target: Severity, value: Severe}
  - {action: click, target: Add Allergy}
  goals:
  - Penicillin and codeine allergies off, severe Erythromycin allergy (QT prolongation) on
  near_goals:
  - Remove the Penicillin and Latex allergies and add a severe Erythromycin one (QT prolongation).
- name: task_h60
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: click, target: 'CVS Pharmacy #4521 ▾'}
  - {action: click, target: 'Rite Aid #3456'}
  - {action: check, target: Automatically use the most recently used pharmacy when prescribing, value: 'off'}
  - {action: check, target: Display formulary status and copay information, value: 'off'}
  goals:
  - In preferences pick Rite Aid as default, and switch off last-pharmacy prefill and formulary info
  near_goals:
  - Pick Rite Aid as default, and switch off last-pharmacy prefill and cost estimates
- name: task_h61
  kind: every
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: Lisinopril 10mg tablet}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 tabl'}
  - {action: click, target: Approve, row: 'Feb 26, 2026'}
  - {action: click, target: Approve, row: Sertraline 50mg tablet}
  - {action: click, target: Approve, row: 'Mar 1, 2026'}
  - {action: click, target: Approve with Modifications}
  - {action: type, target: Number of Refills, value: '3'}
  - {action: click, target: Approve with Modifications}
  goals:
  - Approve all the renewals, giving gabapentin 3 refills
  near_goals:
  - Approve all the renewals except gabapentin
- name: task_h65
  steps:
  - {action: click, target: Reconcile Meds}
  - {action: check, target: Calcium 600mg + Vitamin D3 400 IU tablet | Take, value: 'on'}
  - {action: click, target: Complete Med Rec}
  goals:
  - While reconciling, discontinue Calcium 600mg + Vitamin D3
  near_goals:
  - Complete a reconciliation with no changes.
- name: task_h68
  steps:
  - {action: click, target: Settings}
  - {action: click, target: edit template, row: Omeprazole}
  - {action: type, target: Sig, value: Take 1 capsule by mouth twice daily before meals}
  - {action: type, target: Refills, value: '5'}
  - {action: click, target: Save Changes}
  - {action: click, target: delete template, row: Sertraline}
  - {action: click, target: Delete}
  goals:
  - 'Omeprazole template: 5 refills, "Take 1 capsule by mouth twice daily before meals". Also remove the sertraline one'
  near_goals:
  - Set the Omeprazole template to 5 refills and 'Take 1 capsule by mouth twice daily before meals', then discontinue his Sertraline.
- name: task_h75
  steps:
  - {action: click, target: Actions, row: Centrum}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: Patient stopped taking medication}
  - {action: click, target: Discontinue}
  - {action: click, target: Document Med}
  - {action: check, target: OTC, value: 'on'}
  - {action: type, target: Search medication name..., value: Probiotic 10 Billion CFU capsule}
  - {action: type, target: Sig, value: take 1 capsule by mouth once daily with food}
  - {action: click, target: Save}
  goals:
  - He stopped his multivitamin; end it and record OTC Probiotic 10 Billion CFU capsule, take 1 capsule by mouth once daily with food
  near_goals:
  - End his fish oil and record OTC Probiotic 10 Billion CFU capsule, take 1 capsule by mouth once daily with food
- name: task_h76
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: 'Feb 27, 2026'}
  - {action: type, target: Number of Refills, value: '5'}
  - {action: click, target: Approve with Modifications}
  - {action: click, target: Approve with Modifications, row: 'Feb 26, 2026'}
  - {action: type, target: Updated Sig, value: Take 1 capsule by mouth twice daily before meals}
  - {action: click, target: Approve with Modifications}
  - {action: click, target: Deny, row: Sertraline 50mg tablet}
  - {action: type, target: Enter reason, value: Patient wants to discuss tapering at next visit}
  - {action: click, target: Deny Request}
  goals:
  - 'Renewals: gabapentin yes with 5 refills; omeprazole yes as "Take 1 capsule by mouth twice daily before meals"; sertraline no, "Patient wants to discuss tapering at next visit"'
  near_goals:
  - Approve Gabapentin with 5 refills, Omeprazole as 'Take 1 capsule by mouth twice daily before meals', and Sertraline as is.
- name: task_h78
  steps:
  - {action: click, target: Settings}
  - {action: click, target: delete template, row: Amoxicillin}
  - {action: click, target: Delete}
  - {action: click, target: delete template, row: Azithromycin}
  - {action: click, target: Delete}
  - {action: click, target: Preferences}
  - {action: check, target: Automatically use the most recently used pharmacy when prescribing, value: 'off'}
  - {action: check, target: Display medication cost estimates when prescribing, value: 'off'}
  - {action: click, target: Drug Decision Support}
  - {action: click, target: 'All alerts (Minor, Moderate, Major) ▾'}
  - {action: click, target: Major only}
  goals:
  - Remove the amoxicillin and Z-Pack templates, turn off pharmacy prefill and prices, and alert on major interactions only
  near_goals:
  - Remove the amoxicillin and Z-Pack templates, turn off pharmacy prefill and formulary info, and alert on major interactions only
- name: task_h80
  steps:
  - {action: click, target: Actions, row: Prednisone}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  - {action: click, target: Actions, row: Amoxicillin}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  - {action: click, target: Settings}
  - {action: click, target: delete template, row: Prednisone}
  - {action: click, target: Delete}
  - {action: click, target: delete template, row: Amoxicillin}
  - {action: click, target: Delete}
  goals:
  - Stop prednisone and amoxicillin and remove their templates as well
  near_goals:
  - Stop prednisone and amoxicillin but keep their templates
- name: task_1
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: Lisinopril 10mg tablet}
  goals:
  - Let CVS refill his lisinopril
  near_goals:
  - Deny the Lisinopril refill.
- name: task_2
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny, row: Atorvastatin 20mg tablet}
  - {action: type, target: Enter reason, value: Patient needs lipid panel before renewal}
  - {action: click, target: Deny Request}
  goals:
  - 'Say no to the atorvastatin renewal: Patient needs lipid panel before renewal'
  near_goals:
  - Deny the Atorvastatin refill with the reason "Duplicate request".
- name: task_3
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: 'Feb 27, 2026'}
  - {action: type, target: Updated Sig, value: Take 1 capsule by mouth twice daily}
  - {action: click, target: Approve with Modifications}
  goals:
  - OK gabapentin's renewal, rewriting directions to "Take 1 capsule by mouth twice daily"
  near_goals:
  - Approve the Omeprazole refill with sig "Take 1 capsule by mouth twice daily".
- name: task_4
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: 'Feb 26, 2026'}
  goals:
  - Grant the renewal of his reflux medicine
  near_goals:
  - Discontinue Omeprazole.
- name: task_5
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny, row: Sertraline 50mg tablet}
  - {action: type, target: Enter reason, value: Requires follow-up appointment}
  - {action: click, target: Deny Request}
  goals:
  - Reject Walgreens' sertraline request, "Requires follow-up appointment"
  near_goals:
  - Discontinue Sertraline with the note "Requires follow-up appointment".
- name: task_6
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: Metoprolol Succinate ER 50mg tablet}
  - {action: type, target: Number of Refills, value: '3'}
  - {action: click, target: Approve with Modifications}
  goals:
  - Metoprolol renewal is fine, but only 3 refills
  near_goals:
  - Approve the Lisinopril refill with refills set to 3.
- name: task_7
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: 'Reason: Generic subs'}
  goals:
  - Accept the switch to Rosuvastatin
  near_goals:
  - Refuse the switch to Rosuvastatin
- name: task_8
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Deny & Add Reason, row: 'Feb 27, 2026'}
  - {action: type, target: Enter reason, value: Current sig is correct as written}
  - {action: click, target: Deny & Add Reason}
  goals:
  - 'Decline the gabapentin dosing query: Current sig is correct as written'
  near_goals:
  - Deny the Rosuvastatin substitution with "Current sig is correct as written".
- name: task_9
  steps:
  - {action: click, target: remove allergy, row: Latex}
  goals:
  - delete latex allergy
  near_goals:
  - Change the Latex allergy to Severe.
- name: task_10
  steps:
  - {action: click, target: remove allergy, row: Codeine}
  goals:
  - Click the X beside Codeine in Allergies
  near_goals:
  - Remove the Penicillin allergy.
- name: task_11
  steps:
  - {action: click, target: add allergy}
  - {action: type, target: 'e.g., Penicillin', value: Ibuprofen}
  - {action: type, target: 'e.g., Rash, hives', value: 'Stomach upset, GI bleeding'}
  - {action: select, target: Severity, value: Moderate}
  - {action: click, target: Add Allergy}
  goals:
  - 'Note a moderate reaction to the drug Ibuprofen in allergies: Stomach upset, GI bleeding'
  near_goals:
  - 'Add a Moderate drug allergy to Naproxen: Stomach upset, GI bleeding.'
- name: task_12
  steps:
  - {action: click, target: add allergy}
  - {action: type, target: 'e.g., Penicillin', value: Bee stings}
  - {action: type, target: 'e.g., Rash, hives', value: 'Swelling, anaphylaxis'}
  - {action: select, target: Severity, value: Severe}
  - {action: select, target: Type, value: Environmental}
  - {action: click, target: Add Allergy}
  goals:
  - He's severely allergic to Bee stings (Swelling, anaphylaxis); chart it as environmental
  near_goals:
  - Add a Severe food allergy "Bee stings", reaction "Swelling, anaphylaxis".
- name: task_13
  steps:
  - {action: click, target: Actions, row: Montelukast}
  - {action: click, target: Set as Temporary}
  goals:
  - Put montelukast under temporary meds
  near_goals:
  - Mark Losartan as temporary.
- name: task_14
  steps:
  - {action: click, target: Actions, row: Amoxicillin}
  - {action: click, target: Set as Permanent}
  goals:
  - Amoxicillin should be listed as an ongoing prescription
  near_goals:
  - Refill the Amoxicillin.
- name: task_15
  steps:
  - {action: click, target: Actions, row: Prednisone}
  - {action: click, target: Set as Permanent}
  goals:
  - Keep him on prednisone permanently
  near_goals:
  - Set Prednisone as temporary.
- name: task_16
  steps:
  - {action: click, target: Actions, row: Omeprazole}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: type, target: Additional Details, value: Switching to famotidine}
  - {action: click, target: Discontinue}
  goals:
  - I'm stopping omeprazole; add the note Switching to famotidine
  near_goals:
  - Discontinue Omeprazole with details "Switching to famotidine" and send a cancellation to CVS.
- name: task_17
  steps:
  - {action: click, target: Actions, row: Amlodipine}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  goals:
  - End amlodipine and cancel the script at the pharmacy
  near_goals:
  - Delete the Amlodipine template.
- name: task_18
  steps:
  - {action: click, target: Actions, row: Montelukast}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: Patient stopped taking medication}
  - {action: click, target: Discontinue}
  goals:
  - He quit taking montelukast, so discontinue it for that reason
  near_goals:
  - Discontinue Montelukast as stopped by another prescriber.
- name: task_19
  steps:
  - {action: click, target: Actions, row: Ciprofloxacin}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: click, target: Discontinue}
  goals:
  - I want him off cipro
  near_goals:
  - Discontinue Ciprofloxacin and send a cancel request.
- name: task_20
  steps:
  - {action: click, target: Actions, row: Gabapentin}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  goals:
  - Stop gabapentin and notify CVS to cancel
  near_goals:
  - Deny the Gabapentin refill.
- name: task_21
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Drug Decision Support}
  - {action: click, target: 'All alerts (Minor, Moderate, Major) ▾'}
  - {action: click, target: Major only}
  goals:
  - Cut interaction warnings down to the major ones
  near_goals:
  - Show all interaction alerts.
- name: task_22
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Drug Decision Support}
  - {action: check, target: Show alerts when prescribing medications that may interact with patient, value: 'off'}
  goals:
  - Under Drug Decision Support, untick allergy alerts
  near_goals:
  - Turn off drug-to-drug alerts.
- name: task_23
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Drug Decision Support}
  - {action: click, target: 'All alerts (Minor, Moderate, Major) ▾'}
  - {action: click, target: Major and Moderate only}
  goals:
  - Warn me of moderate and major interactions but not minor
  near_goals:
  - Warn me of major interactions only
- name: task_24
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: check, target: Automatically use the most recently used pharmacy when prescribing, value: 'off'}
  goals:
  - Stop filling in the most recent pharmacy automatically
  near_goals:
  - Stop showing cost estimates
- name: task_25
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: check, target: Display medication cost estimates when prescribing, value: 'off'}
  goals:
  - No more cost estimates please
  near_goals:
  - Show cost estimates when prescribing.
- name: task_26
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Preferences}
  - {action: check, target: Display formulary status and copay information, value: 'off'}
  goals:
  - switch off formulary info
  near_goals:
  - switch on formulary info
- name: task_28
  steps:
  - {action: click, target: Settings}
  - {action: click, target: delete template, row: Prednisone}
  - {action: click, target: Delete}
  goals:
  - Remove prednisone from my templates
  near_goals:
  - Edit the Prednisone template to qty 20.
- name: task_29
  steps:
  - {action: click, target: Settings}
  - {action: click, target: delete template, row: Azithromycin}
  - {action: click, target: Delete}
  goals:
  - Trash the azithromycin template
  near_goals:
  - Duplicate the azithromycin template
- name: task_30
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Add Rx Template}
  - {action: type, target: 'e.g., Lisinopril 10mg tablet', value: Levothyroxine 50mcg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Take 1 tablet by mouth once daily on empty stomach}
  - {action: type, target: Refills, value: '5'}
  - {action: click, target: Save Template}
  goals:
  - 'Template for Levothyroxine 50mcg tablet please: Take 1 tablet by mouth once daily on empty stomach, 30 tablets, 5 refills'
  near_goals:
  - Prescribe Levothyroxine 50mcg tablet, Take 1 tablet by mouth once daily on empty stomach, qty 30, 5 refills.
- name: task_31
  steps:
  - {action: click, target: Settings}
  - {action: click, target: edit template, row: Lisinopril 10mg}
  - {action: type, target: Sig, value: Take 1 tablet by mouth once daily in the morning}
  - {action: click, target: Save Changes}
  goals:
  - Reword the lisinopril 10 template to "Take 1 tablet by mouth once daily in the morning"
  near_goals:
  - Change the Lisinopril 20mg template's sig to "Take 1 tablet by mouth once daily in the morning".
- name: task_32
  steps:
  - {action: click, target: Settings}
  - {action: click, target: edit template, row: Metformin 500mg}
  - {action: type, target: Qty, value: '90'}
  - {action: click, target: Save Changes}
  goals:
  - The metformin 500 template should dispense 90
  near_goals:
  - Set the Metformin 500mg template's days supply to 90.
- name: task_33
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: btn icon delete sig, row: Injectable (1)}
  goals:
  - Remove the weekly injection sig
  near_goals:
  - Remove the sublingual sig
- name: task_34
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: Add Custom Sig}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Take 2 capsules by mouth once daily with breakfast}
  - {action: click, target: Add Sig}
  goals:
  - 'Add to my oral sigs: Take 2 capsules by mouth once daily with breakfast'
  near_goals:
  - Add the oral sig "Take 2 capsules by mouth once daily with dinner".
- name: task_35
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: Add Custom Sig}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Apply 1 patch to skin every 72 hours}
  - {action: select, target: Category, value: Topical}
  - {action: click, target: Add Sig}
  goals:
  - Save "Apply 1 patch to skin every 72 hours" among topical directions
  near_goals:
  - Save "Apply 1 patch to skin every 72 hours" among injectable directions
- name: task_36
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: btn icon edit sig, row: Sublingual (1)}
  - {action: type, target: Sig Text, value: 'Dissolve 1 tablet under the tongue every 5 minutes as needed, max 3 doses'}
  - {action: click, target: Save}
  goals:
  - 'Reword the under-the-tongue sig: Dissolve 1 tablet under the tongue every 5 minutes as needed, max 3 doses'
  near_goals:
  - Add a second sublingual sig "Dissolve 1 tablet under the tongue every 5 minutes as needed, max 3 doses".
- name: task_37
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Custom Rx Sigs}
  - {action: click, target: btn icon delete sig, row: Ophthalmic (1)}
  goals:
  - Get rid of the eye drop sig
  near_goals:
  - Delete the sig "Inhale 2 puffs twice daily".
- name: task_38
  steps:
  - {action: click, target: Rx Prescribe}
  - {action: type, target: Search medication name, value: Levothyroxine}
  - {action: click, target: Levothyroxine 50mcg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Take 1 tablet by mouth once daily on empty stomach}
  - {action: type, target: Qty * *, value: '30'}
  - {action: type, target: Refills * *, value: '5'}
  - {action: click, target: Prescribe}
  goals:
  - Start him on Levothyroxine 50mcg, "Take 1 tablet by mouth once daily on empty stomach", 30 tablets, 5 refills
  near_goals:
  - Prescribe Levothyroxine 50mcg, "Take 1 tablet by mouth once daily on empty stomach", qty 90, 5 refills.
- name: task_39
  steps:
  - {action: click, target: Rx Prescribe}
  - {action: type, target: Search medication name, value: Cyclobenzaprine}
  - {action: click, target: Cyclobenzaprine 10mg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Take 1 tablet by mouth three times daily as needed for muscle spasm}
  - {action: type, target: Qty * *, value: '30'}
  - {action: type, target: Refills * *, value: '0'}
  - {action: type, target: Days Supply, value: '10'}
  - {action: check, target: Temporary, value: 'on'}
  - {action: click, target: Prescribe}
  goals:
  - 'Temporary 10-day Cyclobenzaprine 10mg, #30, no refills: Take 1 tablet by mouth three times daily as needed for muscle spasm'
  near_goals:
  - 'Temporary 30-day Cyclobenzaprine 10mg, #10, no refills: Take 1 tablet by mouth three times daily as needed for muscle spasm'
- name: task_40
  steps:
  - {action: click, target: Rx Prescribe}
  - {action: type, target: Search medication name, value: Famotidine}
  - {action: click, target: Famotidine 20mg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Take 1 tablet by mouth twice daily}
  - {action: type, target: Qty * *, value: '60'}
  - {action: type, target: Refills * *, value: '3'}
  - {action: check, target: Dispense as Written, value: 'on'}
  - {action: click, target: Prescribe}
  goals:
  - 'Write Famotidine 20mg with no substitution, Take 1 tablet by mouth twice daily, #60, 3 refills'
  near_goals:
  - 'Write Famotidine 20mg, generics allowed, Take 1 tablet by mouth twice daily, #60, 3 refills'
- name: task_43
  steps:
  - {action: click, target: Rx Prescribe}
  - {action: type, target: Search medication name, value: Ondansetron}
  - {action: click, target: Ondansetron 4mg tablet}
  - {action: type, target: 'e.g., Take 1 tablet by mouth once daily', value: Take 1 tablet by mouth every 8 hours as needed for nausea}
  - {action: type, target: Qty * *, value: '12'}
  - {action: type, target: Refills * *, value: '0'}
  - {action: type, target: Days Supply, value: '4'}
  - {action: check, target: Temporary, value: 'on'}
  - {action: type, target: Instructions to Pharmacy, value: 'Patient is post-surgical, urgent fill requested'}
  - {action: click, target: Prescribe}
  goals:
  - 'Temporary Ondansetron 4mg, #12 for 4 days, no refills, "Take 1 tablet by mouth every 8 hours as needed for nausea"; tell the pharmacy "Patient is post-surgical, urgent fill requested"'
  near_goals:
  - 'Temporary Ondansetron 8mg, #12 for 4 days, no refills, "Take 1 tablet by mouth every 8 hours as needed for nausea"; tell the pharmacy "Patient is post-surgical, urgent fill requested"'
- name: task_46
  steps:
  - {action: click, target: Document Med}
  - {action: check, target: OTC, value: 'on'}
  - {action: type, target: Search medication name..., value: Glucosamine 1500mg tablet}
  - {action: type, target: Sig, value: Take 1 tablet by mouth once daily}
  - {action: click, target: Save}
  goals:
  - He buys Glucosamine 1500mg tablet over the counter; list it with Take 1 tablet by mouth once daily
  near_goals:
  - Document Glucosamine 1500mg tablet as an Rx medication, Take 1 tablet by mouth once daily.
- name: task_47
  steps:
  - {action: click, target: Document Med}
  - {action: check, target: OTC, value: 'on'}
  - {action: type, target: Search medication name..., value: Probiotics capsule}
  - {action: type, target: Sig, value: Take 1 capsule by mouth once daily with food}
  - {action: click, target: Save}
  goals:
  - Add Probiotics capsule to his OTC list, "Take 1 capsule by mouth once daily with food"
  near_goals:
  - Document OTC Probiotics capsule, "Take 1 capsule by mouth twice daily".
- name: task_48
  steps:
  - {action: click, target: Reconcile Meds}
  - {action: click, target: Complete Without Changes}
  goals:
  - Mark his meds as reconciled, nothing changed
  near_goals:
  - Reconcile his meds and stop the aspirin
- name: task_49
  steps:
  - {action: click, target: Reconcile Meds}
  - {action: check, target: Aspirin 81mg tablet (low-dose) | Take 1 tablet by mouth, value: 'on'}
  - {action: click, target: Complete Med Rec}
  goals:
  - 'Med rec: D/C baby aspirin'
  near_goals:
  - 'Med rec: D/C melatonin'
- name: task_50
  steps:
  - {action: click, target: Bulk Refill}
  - {action: check, target: Lisinopril 10mg tablet | Take 1 tablet by mouth once, value: 'on'}
  - {action: check, target: Metformin 500mg tablet | Take 1 tablet by mouth twice, value: 'on'}
  - {action: click, target: Refill Selected}
  goals:
  - Renew lisinopril and metformin together in one go
  near_goals:
  - Bulk refill Lisinopril and Atorvastatin.
- name: task_51
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: 'Last Rx: Take 1 caps'}
  goals:
  - He's running low on gabapentin, approve that refill
  near_goals:
  - Deny the refill request marked urgent.
- name: task_53
  steps:
  - {action: click, target: Actions, row: Alprazolam}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  goals:
  - Take him off alprazolam and cancel it with the pharmacy
  near_goals:
  - Refill the Alprazolam.
- name: task_54
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve, row: 'Reason: Generic subs'}
  goals:
  - Agree to CVS's proposed statin change
  near_goals:
  - Approve the sig clarification change request.
- name: task_55
  steps:
  - {action: click, target: Actions, row: Sertraline}
  - {action: click, target: Discontinue}
  - {action: click, target: Select reason... ▾}
  - {action: click, target: I want to discontinue this medication}
  - {action: check, target: Send a cancellation request, value: 'on'}
  - {action: click, target: Discontinue}
  goals:
  - End his sertraline, with a cancellation to Walgreens
  near_goals:
  - End his losartan, with a cancellation to Walgreens
- name: task_56
  steps:
  - {action: click, target: Rx Requests}
  - {action: click, target: Approve with Modifications, row: Metoprolol Succinate ER 50mg tablet}
  - {action: type, target: Updated Sig, value: Take 1 tablet by mouth once daily in the morning}
  - {action: click, target: Approve with Modifications}
  goals:
  - Approve metoprolol's request but make it Take 1 tablet by mouth once daily in the morning
  near_goals:
  - Approve metoprolol's request but make it Take 1 tablet by mouth at bedtime
