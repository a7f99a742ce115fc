## Any lesson of 24

lesson-task-make24 = Use every card once to make { $target }.
wrong-missed = That makes { $made }, and we need { $target }.
wrong-dead_end = After that step, the closest you can get is { $made }.

## First steps

chapter-make24-1 = First steps

idea-add_cards = Join two cards
lesson-add_cards = Two cards and a plus make a new number.
lesson-add_cards-1 = Each card is a number. I join 3 and 2 with a plus, and they make 5.
lesson-add_cards-2 = Now you make 6. Press the 4, then the +, then the 2.
lesson-add_cards-2-done = You joined them! 4 and 2 make 6.
wrong-add_cards-2 = Minus takes away, so that made only 2. Use the + to get more.
lesson-add_cards-3 = Make 8 all by yourself.
wrong-add_cards-3 = That took 3 away and left 2. Which sign makes more?
lesson-add_cards-4 = The card with an A is the ace, and it counts as 1. So 6 and the ace make 7.
lesson-add_cards-5 = Make 9. Remember what the ace counts!
wrong-add_cards-5 = That is one less than 8. You need one more than 8.
lesson-add_cards-6 = One more: make 10.
wrong-add_cards-6 = 10 is bigger than both cards. Try the +.

idea-take_away = Take away
lesson-take_away = A minus makes a number smaller.
lesson-take_away-1 = A minus takes away. I start with 7, take 3 away, and 4 is left.
lesson-take_away-2 = Make 3, and press the bigger card first. Press the 5, then the −, then the 2.
wrong-take_away-2 = Plus makes more, and 7 is too many. Take away instead.
lesson-take_away-3 = Make 5.
wrong-take_away-3 = 13 is too big. 5 is smaller than 9, so take away.
lesson-take_away-4 = Make 6. Which card comes first?
wrong-take_away-4 = That made 10. Start with the 8 and take the 2 away.
lesson-take_away-5 = Make 9. Is it plus or minus this time?
wrong-take_away-5 = 9 is bigger than both cards, so this one needs a plus.
lesson-take_away-6 = Make 7.
wrong-take_away-6 = That made 13. The 10 is too big already, so take away.

idea-three_cards = Three cards
lesson-three_cards = Join two cards, then join the last one.
lesson-three_cards-1 = Every card must be used, once. I join 2 and 3 to make 5, then add the 4.
lesson-three_cards-2 = Make 10. Follow the lights: two cards first, then the last one.
wrong-three_cards-2 = Taking away leaves too little for 10. Add them all.
lesson-three_cards-3 = You can mix the signs. 6 and 4 make 10, and taking 3 away leaves 7.
lesson-three_cards-4 = Make 8. Add first, then take away.
wrong-three_cards-4 = 9 is one too many already. Take the ace away.
lesson-three_cards-5 = Make 10 with all three cards.
wrong-three_cards-5 = Adding them all gives 14, which is too many. The 2 has to be taken away.
lesson-three_cards-6 = Make 4 with all three cards.
wrong-three_cards-6 = The 9 is too big already. Take both small cards away from it.

idea-times_and_divide = Times and divide
lesson-times_and_divide = Two more signs, and your first 24.
lesson-times_and_divide-1 = Times makes groups. 3 × 4 is three groups of four, which is 12.
lesson-times_and_divide-2 = Make 10 from two groups of five.
wrong-times_and_divide-2 = Plus gives only 7. Two groups of five need the ×.
lesson-times_and_divide-3 = Divide shares out: 8 shared between 2 is 4 each. Press the bigger card first.
lesson-times_and_divide-4 = Make 3, and use both cards.
wrong-times_and_divide-4 = Taking 3 away leaves 6. Try sharing the 9 between 3.
lesson-times_and_divide-5 = Now the number that names the game: make 24.
lesson-times_and_divide-5-done = Your first 24! Remember 4 × 6.
wrong-times_and_divide-5 = Plus gives only 10. Times makes much more.
lesson-times_and_divide-6 = 3 × 8 is 24 too. Can you make the 3 first?
wrong-times_and_divide-6 = That uses up the 8 too soon. Make a 3 from the two small cards first.

## Four cards

chapter-make24-2 = Four cards

lesson-add_them_up = Sometimes four cards simply add up to 24.
lesson-add_them_up-1 = The real game has four cards, so first try adding them all. Here they make 24.
lesson-add_them_up-2 = Add them all. Start with the two tens.
wrong-add_them_up-2 = That throws both tens away, and too little is left. Add them.
lesson-add_them_up-3 = { lesson-task-make24 }
wrong-add_them_up-3 = These four cards add up to exactly 24. Nothing needs taking away.
lesson-add_them_up-4 = Picture cards are numbers too: jack J is 11, queen Q is 12, king K is 13. These four also make 24.
lesson-add_them_up-5 = Look for two cards that make 10. They are easy to add on to.
wrong-add_them_up-5 = That is 24, but the 9 and the ace must be used too. Try adding all four.
lesson-add_them_up-6 = { lesson-task-make24 }
wrong-add_them_up-6 = 25 is 1 too many, and 5 and 9 cannot make 1. Try adding.

lesson-add_and_subtract = If the total is too big, take one card away.
lesson-add_and_subtract-1 = All four add up to 28, which is too big. So I add three of them and take the 2 away.
lesson-add_and_subtract-2 = Adding all four gives 26. Taking the ace away instead of adding it gives 2 less: 24.
lesson-add_and_subtract-3 = The total is 26 again. Add the others, and take the ace away.
wrong-add_and_subtract-3 = Adding the ace leaves you 2 too many. It is the one to take away.
lesson-add_and_subtract-4 = These add up to 28. Which card should you take away?
wrong-add_and_subtract-4 = That is 24, but the K and the ace are left over. 28 is 4 too many, so take away half of 4.
lesson-add_and_subtract-5 = Two big cards can make a small one. What do the tens still need?
lesson-add_and_subtract-6 = { lesson-task-make24 }
wrong-add_and_subtract-6 = The total is 30, which is 6 too many. So the 3 must be taken away.

lesson-factor_pair = Look for 3 × 8, 4 × 6 or 2 × 12.
lesson-factor_pair-1 = I see an 8, and 3 × 8 is 24. So I make a 3 from the other cards.
lesson-factor_pair-2 = Keep the 6, and make a 4 from the rest.
lesson-factor_pair-3 = You can also make both numbers. Two cards make the 4, and two make the 6.
lesson-factor_pair-4 = Keep one 8. What must the other cards make?
wrong-factor_pair-4 = That uses up both eights. Keep one, and make a 3 from the rest.
lesson-factor_pair-5 = 2 × 12 is a pair too. Can you make both?
wrong-factor_pair-5 = No number of sevens makes 24. Look for a 12 and a 2.
lesson-factor_pair-6 = { lesson-task-make24 }
wrong-factor_pair-6 = Groups of that number cannot make 24. Turn the 7 into a 6 first.

## Spare cards and near misses

chapter-make24-3 = Spare cards and near misses

lesson-times_one = Times 1 changes nothing, so it uses up an ace.
lesson-times_one-1 = Three eights make 24, and the ace is left over. Times 1 uses it up and changes nothing.
lesson-times_one-2 = Make 24 from three cards. Then multiply by the ace, with the ×.
wrong-times_one-2 = You had 24, and that changed it. Times 1 keeps it as it is.
lesson-times_one-3 = Two aces are spare here.
lesson-times_one-4 = Put the ace aside, and make 24 from the rest.
wrong-times_one-4 = Keep an 8, and look for a 3. The ace can wait.
lesson-times_one-5 = One ace has work to do, and the other is spare.
wrong-times_one-5 = 36 is too far for two aces to mend. Turn the 3 into a 2 first.

lesson-make_zero = Two equal cards can vanish.
lesson-make_zero-1 = 3 × 8 is 24 already. The two sevens make 0, and adding 0 changes nothing.
lesson-make_zero-2 = Turn the nines into 0. Then make 24, and add the 0.
wrong-make_zero-2 = Times 0 wipes everything out. Add the 0 instead.
lesson-make_zero-3 = Which two cards make 24 by themselves?
wrong-make_zero-3 = 22 and 2 make 24, but then the Q is left over. Take one J from the other.
lesson-make_zero-4 = { lesson-task-make24 }
wrong-make_zero-4 = The kings are only in the way. Take one from the other.
lesson-make_zero-5 = { lesson-task-make24 }
wrong-make_zero-5 = 20 needs a 4, and 8 and 3 cannot make one. Take one 10 from the other.

lesson-make_one = Two neighbours make 1, and times 1 changes nothing.
lesson-make_one-1 = 3 × 8 is 24, with 6 and 5 left over. They make 1, and times 1 changes nothing.
lesson-make_one-2 = Make a 1 from the two big cards. Then use 4 × 6.
wrong-make_one-2 = You had 24, and that changed it. Multiply by the 1.
lesson-make_one-3 = A card divided by its twin is 1 too. Here that 1 lifts 23 to 24.
lesson-make_one-4 = Find the pair that makes 24. Then use up the other two.
wrong-make_one-4 = 15 is in the way. Neighbours like 8 and 7 make 1.
lesson-make_one-5 = Two cards get very close to 24. What can mend the gap?
wrong-make_one-5 = That is far too big. Q and J make 23, so you only need a 1.

lesson-multiply_then_adjust = Multiply to get close, then mend the gap.
lesson-multiply_then_adjust-1 = 3 × 7 is 21, which is 3 short. The other two cards make that 3.
lesson-multiply_then_adjust-2 = You can also go too far and come back. Make 30, then take 6 away.
wrong-multiply_then_adjust-2 = 30 is too big already. Take the 6 away.
lesson-multiply_then_adjust-3 = Which two cards get closest to 24?
wrong-multiply_then_adjust-3 = 10 is far from 24. Try 5 × 5.
lesson-multiply_then_adjust-4 = Multiply two cards to get near 24, and see what is missing.
wrong-multiply_then_adjust-4 = 20 needs a 4, and 7 and the ace cannot make one. Multiply two others.
lesson-multiply_then_adjust-5 = Here you must make a number before you multiply.
wrong-multiply_then_adjust-5 = 15 is too far for two aces. Make a 2 from them, and double something.

## Hard hands

chapter-make24-4 = Hard hands

lesson-divide_then_adjust = Divide to make the small number that you need.
lesson-divide_then_adjust-1 = 10 and 12 make 22, so I need a 2. Dividing the other 10 by 5 gives it.
lesson-divide_then_adjust-2 = The jacks make 22. Divide to get the rest.
wrong-divide_then_adjust-2 = That makes 6, and you need 2. Try sharing out.
lesson-divide_then_adjust-3 = The kings make a little too much.
wrong-divide_then_adjust-3 = Now too little is left to make 24. Add the two Ks.
lesson-divide_then_adjust-4 = Add the big cards, and see what is missing.
wrong-divide_then_adjust-4 = 11 and 10 make 21, so you need a 3. Try dividing.
lesson-divide_then_adjust-5 = { lesson-task-make24 }
wrong-divide_then_adjust-5 = That is 24, but 13 and 9 cannot vanish. Look for a division.

lesson-common_factor = Count in groups of one card.
lesson-common_factor-1 = 24 is six fours. 4 × 4 gives four of them, and I add the other two.
lesson-common_factor-2 = 24 is four sixes. Make five sixes, and take one six away.
wrong-common_factor-2 = That is six sixes. Take a six away to leave four.
lesson-common_factor-3 = 24 is eight threes. How many do you get with the 7?
wrong-common_factor-3 = That uses up both threes. Make seven threes, and add one more.
lesson-common_factor-4 = 24 is two twelves, but all four cards must be used.
wrong-common_factor-4 = That is 24, but 3 and the ace cannot vanish. Try three twelves, less one.
lesson-common_factor-5 = 24 is twelve twos.
wrong-common_factor-5 = 12 needs one 2, but two are left. Make ten twos, and add the others.

lesson-big_numbers = Go far past 24, and come back.
lesson-big_numbers-1 = Do not be afraid of big numbers. Ten eights less seven eights is three eights.
lesson-big_numbers-2 = Make ten twelves and eight twelves. Then take one from the other.
wrong-big_numbers-2 = That is 24, but 10 and 8 cannot vanish. Give each a twelve to multiply.
lesson-big_numbers-3 = 5 and 3 are two apart, and 24 is two twelves.
wrong-big_numbers-3 = That is the right 2, but then a twelve is left over. Multiply each by a twelve first.
lesson-big_numbers-4 = 24 is three eights. Which two cards are three apart?
wrong-big_numbers-4 = That is the right 3, but then an eight is left over. Multiply twice, then take away.
lesson-big_numbers-5 = { lesson-task-make24 }
wrong-big_numbers-5 = That is the right 4, but then a six is left over. Multiply twice, then take away.

lesson-divide_down = Build 48, 72 or 96, then divide.
lesson-divide_down-1 = 48 ÷ 2 is 24. So I keep the 2, and build 48 from the rest.
lesson-divide_down-2 = Keep one 4. Build four times 24, which is 96.
wrong-divide_down-2 = 20 and 4 make 24, but a 4 is left over. Go much bigger.
lesson-divide_down-3 = Keep the 5. What is five times 24?
wrong-divide_down-3 = 22 needs a 2, and 5 and the ace cannot make one. Aim for 120.
lesson-divide_down-4 = Keep the 4, and aim for 96.
wrong-divide_down-4 = 96 is twelve eights. Make thirteen eights, and take one away.
lesson-divide_down-5 = Which card will you divide by?
wrong-divide_down-5 = That is 24, but 6 and the J cannot vanish. Keep the 6, and aim for 144.

lesson-fractions = A fraction on the way can solve the hardest hands.
lesson-fractions-1 = 1 ÷ 5 is a fraction: one of five equal parts. I take it off a 5, then multiply by 5.
lesson-fractions-2 = 3 × 7 is 3 short. Add three sevenths to the 3, and then multiply by 7.
wrong-fractions-2 = 21 and 3 make 24, but a 7 is left over. Divide by that 7 first.
lesson-fractions-3 = 4 × 7 is 4 too many. Use the same trick.
wrong-fractions-3 = 28 less 4 is 24, but a 7 is left over. Start with 4 ÷ 7.
lesson-fractions-4 = Dividing by a third makes a number three times as big. So I keep an 8, and make one third.
lesson-fractions-5 = Keep the 6, and make one quarter.
wrong-fractions-5 = That is 24, but 3 and the ace cannot vanish. Make three quarters first.

## The check

lesson-check-make24-1 = { lesson-task-make24 }
lesson-check-make24-2 = { lesson-task-make24 }
lesson-check-make24-3 = { lesson-task-make24 }
lesson-check-make24-4 = { lesson-task-make24 }
lesson-check-make24-5 = { lesson-task-make24 }
lesson-check-make24-6 = { lesson-task-make24 }
lesson-check-make24-7 = { lesson-task-make24 }
lesson-check-make24-8 = { lesson-task-make24 }
