format: 1
target: {name: t, encoder: none}
features: {Zicsr: {}}
instructions: {A: {features: [Zicrs]}}
# expect 4:31: error: unknown feature 'Zicrs'
# expect-also: did you mean 'Zicsr'
