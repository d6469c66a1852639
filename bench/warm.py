"""The program of the `warm` stage. The benchmark puts an import before it."""
answers = []
while True:
    answers.append(input("> "))
    print(f"Answer {len(answers)} is {answers[-1].title()}.")
