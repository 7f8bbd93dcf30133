application: fleet-repairs
demonstrations:
- name: complete-far
  steps:
  - {action: scroll, target: Open orders, value: end}
  - {action: click, target: Complete, row: Truck 20}
  goals: [Complete Truck 20, 'Truck 20 is fixed, close its job', Please mark the work order for Truck 20 as complete., Find Truck 20 and click Complete.]
  near_goals: [Complete Bus 20, Order parts for Truck 20]
- name: assign-middle
  steps:
  - {action: scroll, target: Open orders, value: down}
  - {action: click, target: Assign, row: Truck 14}
  - {action: select, target: Mechanic, value: Piet}
  - {action: click, target: Confirm}
  goals: [Assign Truck 14 to Piet, Piet should be the one working on Truck 14, 'Could you make Piet the mechanic for Truck 14?', 'Click Assign on Truck 14, choose
      Piet, click Confirm.']
  near_goals: [Assign Truck 14 to Ines, Assign Van 14 to Piet]
- name: mileage-far
  steps:
  - {action: scroll, target: Open orders, value: end}
  - {action: click, target: Mileage, row: Bus 19}
  - {action: type, target: Mileage of Bus 19, value: '88250'}
  - {action: click, target: OK}
  goals: [Bus 19 mileage 88250, 'The clock on Bus 19 reads 88250, note it', Please record a mileage of 88250 for Bus 19., 'Click Mileage for Bus 19, type 88250 and
      press OK.']
  near_goals: [Van 19 mileage 88250, Bus 19 mileage 82850]
- name: complete-middle
  steps:
  - {action: scroll, target: Open orders, value: down}
  - {action: click, target: Complete, row: Bus 14}
  goals: [Complete the Bus 14 order, We've finished the repair on Bus 14, 'Would you close out the work order of Bus 14?', Scroll the open orders down and press Complete
      for Bus 14.]
  near_goals: [Complete the Bus 13 order, Take Bus 14 off the road]
- name: parts-far
  steps:
  - {action: scroll, target: Open orders, value: end}
  - {action: check, target: Select, value: 'on', row: Van 19}
  - {action: check, target: Select, value: 'on', row: Van 20}
  - {action: click, target: Order parts}
  goals: [Order parts for Van 19 and Van 20, Get spares in for vans 19 and 20, Please order the parts for both Van 19 and Van 20., 'Tick Van 19 and Van 20, click
      Order parts.']
  near_goals: [Order parts for Van 19 and Bus 20, Take Van 19 and Van 20 off the road]
- name: complete-near
  steps:
  - {action: click, target: Complete, row: Bus 11}
  goals: [Complete Bus 11, 'Bus 11 is all repaired, tick it off', Kindly mark the Bus 11 work order complete., Click Complete in the Bus 11 row.]
  near_goals: [Complete Van 11, Assign Bus 11 to Rollo]
- name: assign-near
  steps:
  - {action: click, target: Assign, row: Van 12}
  - {action: select, target: Mechanic, value: Ines}
  - {action: click, target: Confirm}
  goals: [Assign Van 12 to Ines, Give the Van 12 job to Ines, I'd like Ines assigned as mechanic on Van 12., 'Press Assign for Van 12, select Ines and Confirm.']
  near_goals: [Assign Van 12 to Rollo, Assign Truck 12 to Ines]
- name: mileage-near
  steps:
  - {action: click, target: Mileage, row: Truck 11}
  - {action: type, target: Mileage of Truck 11, value: '40312'}
  - {action: click, target: OK}
  goals: [Set Truck 11 mileage to 40312, 'Truck 11''s odometer shows 40312, put that in', 'Could you enter 40312 as the mileage of Truck 11?', 'Click Mileage on Truck
      11, enter 40312, click OK.']
  near_goals: [Set Truck 12 mileage to 40312, Set Truck 11 mileage to 40312 and complete it]
- name: lift
  steps:
  - {action: click, target: Bays}
  - {action: drag, target: Tipper 4, to: Lift bay}
  goals: [Move Tipper 4 to the Lift bay, Get Tipper 4 up on the lift, Please put Tipper 4 in the Lift bay., Open Bays and drag Tipper 4 to Lift bay.]
  near_goals: [Move Tipper 40 to the Lift bay, Move Tipper 4 to the Tyre bay]
- name: paint
  steps:
  - {action: click, target: Bays}
  - {action: drag, target: Sweeper 2, to: Paint booth}
  goals: [Sweeper 2 to Paint booth, 'Sweeper 2 is due a respray, send it to the booth', 'Would you move Sweeper 2 into the Paint booth?', 'In Bays, drop Sweeper 2
      on Paint booth.']
  near_goals: [Sweeper 2 to Lift bay, Tipper 4 to Paint booth]
- name: tyre
  steps:
  - {action: click, target: Bays}
  - {action: drag, target: Tipper 40, to: Tyre bay}
  goals: [Put Tipper 40 in the Tyre bay, Roll Tipper 40 over to where we do the tyres, I would like Tipper 40 placed in the Tyre bay., 'Click Bays, then drag the
      Tipper 40 card onto Tyre bay.']
  near_goals: [Put Tipper 4 in the Tyre bay, Put Tipper 40 in the Paint booth]
- name: two-drags
  steps:
  - {action: click, target: Bays}
  - {action: drag, target: Sweeper 2, to: Tyre bay}
  - {action: drag, target: Tipper 40, to: Lift bay}
  goals: ['Sweeper 2 to Tyre bay, Tipper 40 to Lift bay', Park Sweeper 2 in the tyre bay and get Tipper 40 on the lift, Please move Sweeper 2 into the Tyre bay and
      Tipper 40 into the Lift bay., 'In Bays drag Sweeper 2 to Tyre bay, then Tipper 40 to Lift bay.']
  near_goals: ['Sweeper 2 to Lift bay, Tipper 40 to Tyre bay', 'Sweeper 2 to Tyre bay, Tipper 4 to Lift bay']
- name: history-van
  steps:
  - {action: click, target: History, row: Van 13}
  goals: [Show Van 13 history, Let me see the past servicing of Van 13, Please open the history for Van 13., Click History for Van 13.]
  near_goals: [Show Van 12 history, Complete Van 13]
- name: history-bus
  steps:
  - {action: click, target: History, row: Bus 12}
  goals: [Bus 12 history, Pull up what's been done to Bus 12 before, 'Could I see the service history of Bus 12?', Press History in the Bus 12 row.]
  near_goals: [Truck 12 history, Order parts for Bus 12]
- name: history-far
  steps:
  - {action: scroll, target: Open orders, value: end}
  - {action: click, target: History, row: Bus 20}
  goals: [View history of Bus 20, Bring up Bus 20's service record, 'Would you show me the history of Bus 20?', Go to the end of the list and click History on Bus
      20.]
  near_goals: [View history of Bus 19, Complete Bus 20]
- name: complete-and-parts
  steps:
  - {action: click, target: Complete, row: Van 11}
  - {action: check, target: Select, value: 'on', row: Truck 12}
  - {action: click, target: Order parts}
  goals: [Complete Van 11 and order parts for Truck 12, 'Van 11 is fixed so close it, and get spares in for Truck 12', 'Please mark Van 11 complete, then order the
      parts for Truck 12.', 'Click Complete for Van 11, tick Truck 12, click Order parts.']
  near_goals: [Complete Van 12 and order parts for Truck 12, Complete Van 11 and take Truck 12 off the road]
- name: mileage-and-complete
  steps:
  - {action: click, target: Mileage, row: Van 13}
  - {action: type, target: Mileage of Van 13, value: '61007'}
  - {action: click, target: OK}
  - {action: click, target: Complete, row: Van 13}
  goals: ['Van 13: mileage 61007, then complete', 'Van 13 is finished at 61007 on the clock, note that and close the job', Please record mileage 61007 for Van 13
      and then complete its order., 'Click Mileage on Van 13, type 61007, OK, then click its Complete.']
  near_goals: ['Van 13: mileage 61700, then complete', 'Van 13: mileage 61007, then order parts']
- name: assign-and-parts
  steps:
  - {action: click, target: Assign, row: Bus 12}
  - {action: select, target: Mechanic, value: Rollo}
  - {action: click, target: Confirm}
  - {action: check, target: Select, value: 'on', row: Bus 12}
  - {action: click, target: Order parts}
  goals: [Assign Bus 12 to Rollo and order its parts, Hand Bus 12 to Rollo and get the spares in for it, 'Could you assign Rollo to Bus 12, then order parts for it?',
    'Click Assign on Bus 12, pick Rollo, Confirm, tick Bus 12, click Order parts.']
  near_goals: [Assign Bus 12 to Piet and order its parts, Assign Bus 12 to Rollo and take it off the road]
- name: ground
  steps:
  - {action: check, target: Select, value: 'on', row: Truck 11}
  - {action: check, target: Select, value: 'on', row: Bus 11}
  - {action: click, target: Take off road}
  - {action: click, target: OK}
  goals: [Take Truck 11 and Bus 11 off road, 'Truck 11 and Bus 11 aren''t safe to drive, ground them', Please take both Truck 11 and Bus 11 off the road., 'Tick Truck
      11 and Bus 11, click Take off road, confirm.']
  near_goals: [Order parts for Truck 11 and Bus 11, Take Truck 11 and Van 11 off road]
- name: report-urgent
  steps:
  - {action: click, target: Report a fault}
  - {action: type, target: Vehicle, value: Gritter 7}
  - {action: type, target: Problem, value: steering pulls left}
  - {action: select, target: Priority, value: Urgent}
  - {action: click, target: Log fault}
  goals: ['Log urgent fault on Gritter 7: steering pulls left', 'Tell the workshop "steering pulls left" on Gritter 7, it''s urgent', 'Please report that on Gritter
      7 the steering pulls left, with Urgent priority.', 'Open Report a fault, type Gritter 7 and steering pulls left, choose Urgent, click Log fault.']
  near_goals: ['Log low priority fault on Gritter 7: steering pulls left', 'Log urgent fault on Gritter 9: steering pulls left']
- name: parts-alert
  steps:
  - {action: click, target: Alerts}
  - {action: check, target: Parts arrivals, value: 'on'}
  - {action: click, target: Apply}
  goals: [Enable parts arrivals alerts, Start telling me when spares turn up, Please switch on the alert for Parts arrivals., In Alerts turn on Parts arrivals and
      click Apply.]
  near_goals: [Enable the weekly digest, Enable parts arrivals alerts and the weekly digest]
- name: overdue-off
  steps:
  - {action: click, target: Alerts}
  - {action: check, target: Overdue services, value: 'off'}
  - {action: click, target: Apply}
  goals: [Disable overdue services alerts, Stop nagging me about late servicing, 'Could you turn the Overdue services alert off?', 'Open Alerts, switch off Overdue
      services, press Apply.']
  near_goals: [Disable weekly digest alerts, Disable overdue services alerts and enable parts arrivals]
