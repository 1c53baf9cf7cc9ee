// It answers only when all the input has come.
const jumps = { 9: 34, 40: 64, 67: 86, 54: 19, 90: 48, 99: 77 };
const rolls = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let square = 1;
for (const roll of rolls) {
  if (roll === 0) {
    console.log("You Quit!");
    break;
  }
  if (square + roll <= 100) square = jumps[square + roll] ?? square + roll;
  console.log(`You are now on square ${square}`);
  if (square === 100) {
    console.log("You Win!");
    break;
  }
}
